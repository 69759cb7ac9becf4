;;; Plays sound 0, a recording, and in SCI1.1 a line of speech.
(instance tune of Thing (properties loop 2))
(instance noise of Thing (properties number 7 loop 1))
#ifdef SCI_1_1
(procedure (Step step)
  (switch step
    (0 (DoSound 6 tune) (DoSound 8 tune) (DoSound 6 noise) (DoSound 8 noise))
    (2 (DoSound 12 tune 1) (DoAudio 2 1 1 1 1 1) (DoSync 0 noise 1 1 1 1 1))
    (4 (DoSound 10 tune 1) (DoSync 0 noise 7))
    (5 (DoSound 10 tune 0) (DoAudio 2 7))
    (8 (DoSound 11 tune 0 1 40 1)))
  (DoSound 17 tune) (DoSound 17 noise) (DoAudio 6) (DoSync 1 noise))
#else
(procedure (Step step)
  (switch step
    (0 (DoSound 0 tune) (DoSound 1 tune) (DoSound 0 noise) (DoSound 1 noise))
    (4 (DoSound 6 1))
    (5 (DoSound 6 0))
    (8 (DoSound 10 tune))))
#endif
(procedure (main &tmp step)
  (for ((= step 0)) (< step 12) ((++ step))
    (Step step)
    (Wait (if (== step 7) 600 else 3))
    (Animate 0)))
