;;; ACTORS of the class library's Actor, each with Walk and Wander, and all of them solid.
;;; Their bases are two pixels by one, which leaves 10,000 room to move.
;;; In SCI1.1 they are the size of people, and shrink with depth.

;;; Places are numbered along the rows. The stride has no factor in common with their number, so
;;; no two actors start in one.
(define COLUMNS 158)
(define PLACES 28440)
(define STRIDE 4007)
(define MOVES_TO_COUNT 1000)

#ifdef SCI_1_1
(define LOOK (view medium))

(instance yard of Room
  (properties farScale 40 nearScale 100 farY 5 nearY 189))
#else
(define LOOK (view tiny))
#endif

(procedure (AddActors &tmp i place)
  (= place 0)
  (for ((= i 0)) (< i ACTORS) ((++ i))
    (= place (mod (+ place STRIDE) PLACES))
    ((Actor new:)
      view: LOOK, xStep: 2, yStep: 1,
      posn: (+ 2 (* 2 (mod place COLUMNS))) (+ 5 (/ place COLUMNS)),
      init:, setCycle: Walk, setMotion: Wander)))

(procedure (main &tmp i node actor tried moved sum)
  (DrawPic (pic court) STYLE_AT_ONCE)
#ifdef SCI_1_1
  (= curRoom yard)
#endif
  (AddActors)
  (for ((= i 0)) (< i ROUNDS) ((++ i))
    (Animate (cast elements?) TRUE))
  ; These cycles are run whatever ROUNDS is, so counting is no part of the time.
  (= tried (= moved (= sum 0)))
  (while (< tried MOVES_TO_COUNT)
    (Animate (cast elements?) TRUE)
    (for ((= node (cast first:))) node ((= node (NextNode node)))
      (= actor (NodeValue node))
      (++ tried)
      (+= moved (not (actor isStopped:)))
      (= sum (+ (* sum 31) (* (actor nsLeft?) 3) (* (actor nsTop?) 5) (actor loop?) (actor cel?)))))
  (Trace "%d\n%d of %d moves succeed" sum moved tried))
