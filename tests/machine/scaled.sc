; target = "sci11"
;;; Props that grow and shrink for ever, while the colours cycle.

(procedure (main &tmp round node size)
  (for ((= round 0)) (< round 20) ((++ round))
    ((Prop new:) view: (view marker), posn: (* 15 round) (+ 60 (* 5 round)), init:))
  (repeat
    (= size (+ 60 (mod (++ round) 100)))
    (for ((= node (cast first:))) node ((= node (NextNode node)))
      ((NodeValue node) scaleSignal: 1, scaleX: size, scaleY: size))
    (Palette 6 1 9 0)
    (Animate (cast elements?) FALSE)
    (Wait 1)))
