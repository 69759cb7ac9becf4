;;; Scaled members in every state, and what else Animate and AddToPic do in SCI1.1.

(enum 1 SCALED AUTOMATIC)

(global fastCast 84)
(local members doits)

(class Horizon of Object
  (properties vanishingY -30))

(class Sprite of Object
  (properties
    view SHAPES loop 0 cel 0 x 0 y 0 z 0 priority 0 signal 0 underBits 0
    nsTop 0 nsLeft 0 nsBottom 0 nsRight 0 lsTop 0 lsLeft 0 lsBottom 0 lsRight 0
    brTop 0 brLeft 0 brBottom 0 brRight 0 yStep 2
    scaleSignal SCALED scaleX 128 scaleY 128 maxScale 128 halts FALSE)

  (method (shuffle)
    (= view (if (Random 0 5) SHAPES else (Random WARM RIGID)))
    (= loop (Random 0 1))
    (= cel (Random 0 2))
    (= x (Random 0 320))
    (= y (Random 0 200))
    (= z (Random 0 9))
    (= scaleSignal (Random 0 3))
    (= scaleX (Random 0 300))
    (= scaleY (Random 0 300))
    (= maxScale (Random 60 260))
    (= priority (Random 8 15))
    (= signal (| (& signal (~ SIG_FIXED_PRIORITY)) (* (Random 0 1) SIG_FIXED_PRIORITY))))

  (method (doit)
    (++ doits)
    (if halts
      (= fastCast self)))

  (method (checksum)
    (BaseSetter self)
    (return
      (+ (* nsLeft 3) (* nsTop 5) (* nsRight 7) (* nsBottom 11) (* lsRight 13) (* brLeft 17) (* brRight 19)
        (* brTop 23) (* scaleX 29) (* scaleY 31) priority signal))))

(procedure (fill list count &tmp sprite)
  (while (>= (-- count) 0)
    (= sprite (Sprite new:))
    (sprite shuffle:)
    (AddToEnd list (NewNode sprite sprite)))
  (return list))

(procedure (sum list &tmp node total)
  (= total 0)
  (for ((= node (FirstNode list))) node ((= node (NextNode node)))
    (= total (+ (* total 31) ((NodeValue node) checksum:))))
  (return total))

(procedure (cycle)
  (Animate members TRUE)
  (report (sum members) doits))

(procedure (main &tmp round node sprite list window)
  (= curRoom Horizon)
  (= doits 0)
  (= members (fill (NewList) 20))
  (DrawPic CHECKS STYLE_AT_ONCE)
  (for ((= round 0)) (< round 40) ((++ round))
    (cycle)
    (Horizon vanishingY: (- (Random 0 150) 100))
    (for ((= node (FirstNode members))) node ((= node (NextNode node)))
      (= sprite (NodeValue node))
      (sprite shuffle:)
      (if (and (> round 15) (not (Random 0 5)))
        (sprite signal: (^ (sprite signal?) (<< 1 (if (Random 0 2) (Random 0 1) else 3))))))
    (if (== round 30)
      (= window (openWindow 40 40 120 200 0 0 15)))
    (if (== round 35)
      (DisposeWindow window)))
  (showPlanes)

  (= list (fill (NewList) 12))
  (AddToPic list)
  (report (sum list) (PicNotValid))
  (AddToPic SHAPES 0 0 50 150 -1 3)
  (cycle)
  (showPlanes)

  (= sprite (NodeValue (FirstNode members)))
  (sprite view: SHAPES signal: 0 scaleSignal: SCALED x: 160 y: 180 scaleX: 1500 scaleY: 1100)
  (cycle)
  (sprite scaleX: 128 scaleY: 128 loop: -1 cel: -1)
  (cycle)
  (sprite scaleX: 64)
  (SetNowSeen sprite)
  (report (sum members))

  (sprite halts: TRUE x: 20)
  (cycle)
  (cycle)
  (Animate members FALSE)
  (hold)
  (= fastCast 0)
  (sprite halts: FALSE)
  ((NodeValue (LastNode members)) halts: TRUE)
  (sprite x: 90)
  (cycle)
  (= fastCast 0)

  (= members (fill (NewList) 450))
  (Animate members FALSE)
  (hold)

  (showPicture STRIPES)
  (for ((= round 0)) (< round 8) ((++ round))
    (DrawCel RIGID 1 0 (* 40 round) 20 -1 (* 30 round) (- 220 (* 30 round)))
    (report (IsItSkip SHAPES 1 0 round 3) (IsItSkip SHAPES 0 1 99 round) (IsItSkip SHAPES 0 2 round -5))))
