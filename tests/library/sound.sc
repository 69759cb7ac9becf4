(instance tune of Sound
  (properties number (sound counting))
  (method (cue which)
    (Trace "cue %d at %d" which now)))

(instance ding of Sound
  (properties number (sound ding)))

(procedure (main &tmp i)
  (Wait 0)
  (tune play: listener)
  (Trace "done %d" (tune done?))
  (pass 25)
  (Trace "done %d, signal %d, %d playing" (tune done?) (tune signal?) (sounds size?))

  (Trace "twice")
  (= now 0)
  (ding loop: 2, play: listener)
  (pass 15)

  (Trace "stopped, and faded")
  (= now 0)
  (ding loop: FOREVER, play: listener)
  (pass 20)
  (ding stop:)
  (pass 5)
  (ding play:, fade: listener)
  (pass 50)
  (ding fade: listener)
  (pass 1)

  (Trace "an effect cuts in, and a lower one waits")
  (= now 0)
  (tune play:)
  (pass 2)
  (Sound playOnce: (sound ding) listener)
  (ding loop: 1, priority: 0, play: listener)
  (pass 35)

  (Trace "paused, even through an effect")
  (= now 0)
  (tune play:, pause:)
  (Sound playOnce: (sound ding) listener)
  (pass 20)
  (tune pause: FALSE)
  (pass 25)

  (Trace "no cue is lost behind a message")
  (= now 0)
  (tune play: listener)
  (Print "Wait." #time 3)
  (pass 1))

(local now) ; in tenths of a second

(instance listener of Code
  (method (cue)
    (Trace "cued at %d" now)))

(procedure (pass tenths)
  (while tenths
    (-- tenths)
    (Wait 6)
    (++ now)
    ((Event new:) dispose:)
    (sounds eachElementDo: #doit)))

; expect: done 0
; expect: cue 1 at 5
; expect: cue 2 at 10
; sci0 expect: cue 3 at 11
; sci11 expect: cue 3 at 12
; expect: cued at 20
; expect: done 1, signal 3, 0 playing
; expect: twice
; expect: cued at 11
; expect: stopped, and faded
; expect: cued at 21
; expect: cued at 68
; expect: cued at 76
; expect: an effect cuts in, and a lower one waits
; expect: cued at 8
; expect: cue 1 at 12
; expect: cue 2 at 17
; expect: cue 3 at 18
; expect: cued at 33
; expect: paused, even through an effect
; expect: cued at 6
; expect: cue 1 at 26
; expect: cue 2 at 31
; expect: cue 3 at 32
; expect: no cue is lost behind a message
; expect: cue 1 at 1
; expect: cue 2 at 1
; expect: cue 3 at 1
; expect: cued at 1
