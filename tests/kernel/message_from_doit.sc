;;; An actor opens a message box from its `doit`, in the middle of an expression, of a send with
;;; several messages and of the cast's round. ScummVM gives the same lines.

(class Chatterer of Actor
  (properties view (view narrow) turns 0)

  (method (doit)
    (super doit:)
    (if (== (++ turns) 10)
      (self
        setStep: (+ 2 (self speak: "Mind the pillar." 3)) 1,
        speak: "And the hedge." 0,
        setMotion: MoveTo 20 60)))

  (method (speak words result &tmp [line 20])
    (Print (Format @line "%s (%d)" words (Random 0 999)) #time 1)
    (return result)))

(procedure (Walker kind x y)
  (return
    ((kind new:) view: (view narrow), posn: x y, init:, setCycle: Walk, setMotion: MoveTo 300 120, myself:)))

(procedure (main &tmp cycle talker last)
  (DrawPic (pic yard) STYLE_FROM_LEFT TRUE 0)
  (Walker Actor 20 180)
  (= talker (Walker Chatterer 100 70))
  (= last (Walker Actor 40 130))
  ((View new:) view: (view wide), posn: 160 100, init:)
  (for ((= cycle 0)) (< cycle 40) ((++ cycle))
    (Animate (cast elements?) TRUE)
    (Wait 2))
  (Trace "%d %d %d, %d %d" (talker xStep?) (talker x?) (talker y?) (last x?) (last y?)))

; expect: 5 20 60, 160 125
