; drawPic replaces the picture and keeps the PicViews. overlay keeps what it does not cover.

(instance field of Room
  (properties picture (pic stage)))

(instance statue of PicView
  (properties view (view block) x 100 y 150))

(procedure (main)
  ((= curRoom field) init:)
  (statue init:)
  (theGame doit:)
  (field drawPic: (pic slope))
  (theGame doit:)
  (Trace "{shown 10 170} {shown 100 146} %x" (OnControl CONTROL_PLANE 255 140))
  ; expect: green red 1
  ; After a fade, the first is overdue and does not sleep.
  (Wait 1)
  (Wait 1)
  (field overlay: (pic stage))
  (theGame doit:)
  (Trace "{shown 10 170} %x %x" (OnControl CONTROL_PLANE 255 140) (OnControl CONTROL_PLANE 9 9))
  ; expect: grey 8000 8000
  (Wait 1))
