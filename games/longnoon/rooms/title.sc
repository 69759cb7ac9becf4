;;; The title, over the picture of the bridge.

(instance title of Room
  (properties picture (pic bridge) music (sound theme) hasEgo FALSE)
  (on arrive
    (await (PlayScene (scene title)))
    (curRoom newRoom: bridge)))
