;;; Names every thing and way out of the room at once.

(define TAG_HEIGHT 11)
; How many places above and below its thing are tried for a tag.
(define TAG_TRIES 9)

;;; Shows the names until the next key or click.
(procedure (NameEverything &tmp tags ground event edge)
  (= tags (NameTags new:))
  (= ground (Graph GRAPH_SAVE_BOX 0 0 PICTURE_HEIGHT PICTURE_WIDTH VISUAL_PLANE))
  (for ((= edge NORTH)) (<= edge WEST) ((++ edge))
    (if (curRoom roomBeyond: edge)
      (tags pin: (EdgeName edge) PALE_GOLD
        (switch edge (EAST PICTURE_WIDTH) (WEST 0) (else (/ PICTURE_WIDTH 2)))
        (switch edge (NORTH (NorthEdge)) (SOUTH PICTURE_HEIGHT) (else (ego y?))))))
  (cast eachElementDo: #perform tagThing tags)
  (features eachElementDo: #perform tagThing tags)
  (addToPics eachElementDo: #perform tagThing tags)
  (= event (Event new: EVENT_NONE))
  (while (not (& (event poll:) (| EVENT_KEY_DOWN EVENT_MOUSE_DOWN)))
    (Wait 1))
  (event dispose:)
  (tags dispose:)
  (Graph GRAPH_RESTORE_BOX ground)
  (Graph GRAPH_REDRAW_BOX 0 0 PICTURE_HEIGHT PICTURE_WIDTH))

(instance tagThing of Code
  (method (doit thing tags)
    (if (and (thing words?) (!= thing ego) (thing isAtHand:) (< (thing nsLeft?) (thing nsRight?)))
      (tags pin: (thing caption:) (if (== (thing clickVerb:) (verb go)) PALE_GOLD else INK)
        (/ (+ (thing nsLeft?) (thing nsRight?)) 2)
        ; A tag would hide a small thing, so it goes above.
        (if (< (- (thing nsBottom?) (thing nsTop?)) (* 3 TAG_HEIGHT))
          (- (thing nsTop?) (/ (+ TAG_HEIGHT 3) 2))
        else
          (/ (+ (thing nsTop?) (thing nsBottom?)) 2))))))

;;; The tags that have been drawn.
(class NameTags of List
  ;;; Draws a name as near to a point as it can be without covering another.
  (method (pin text colour x y &tmp tag width left try)
    (= width (Lesser (+ (TextWidth text) 5) PICTURE_WIDTH))
    (= left (Clamp (- x (/ width 2)) 0 (- PICTURE_WIDTH width)))
    (= tag ((NameTag new:) text: text, colour: colour, setSize: width TAG_HEIGHT, myself:))
    (for ((= try 0)) (< try TAG_TRIES) ((++ try))
      (+= y (* (if (& try 1) try else (- try)) (/ (+ TAG_HEIGHT 1) 2)))
      (tag moveTo: left (Clamp (- y (/ TAG_HEIGHT 2)) 0 (- PICTURE_HEIGHT TAG_HEIGHT)))
      (breakif (not (self firstTrue: #overlaps tag))))
    (self add: tag)
    (tag draw:)))

(class NameTag of Heading
  (method (overlaps other)
    (return
      (and (< nsLeft (other nsRight?)) (> nsRight (other nsLeft?))
           (< nsTop (other nsBottom?)) (> nsBottom (other nsTop?)))))

  (method (draw)
    (FillBox (+ nsLeft 1) nsTop (- nsRight 1) nsBottom PAPER)
    (FillBox nsLeft (+ nsTop 1) nsRight (- nsBottom 1) PAPER)
    (WriteText text (font system) (+ nsLeft 3) (+ nsTop 2) colour)))
