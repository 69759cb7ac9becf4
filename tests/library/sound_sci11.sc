; target = "sci11"

(instance tune of Sound
  (properties number (sound counting))
  (method (cue which)
    (Trace "cue %d at %d" which now)))

(instance ding of Sound
  (properties number (sound ding) priority 0))

(instance hum of Sound
  (properties number (sound hum) loop FOREVER)
  (method (report)
    (Trace "state %d" (playback state?))))

(procedure (main)
  (Wait 0)
  (Trace "an effect cuts in, and a lower one waits")
  (tune play:)
  (ding play: listener)
  (Sound playOnce: (sound ding) listener)
  (pass 35)

  (Trace "paused, even through an effect; then faded")
  (tune loop: FOREVER, play:, pause:)
  (Sound playOnce: (sound ding) listener)
  (pass 10)
  (tune pause: FALSE, fade: listener)
  (pass 45)

  (Trace "recordings play beside a tune, which is heard behind a message")
  (tune loop: 1, play: listener)
  (hum play:)
  (Sound playOnce: (sound thud) listener)
  (pass 1)
  (hum report:)
  (Print "Wait." #time 3)
  (pass 1)
  (hum report:, stop:)
  (pass 1)
  (Trace "%d playing" (sounds size?)))

(local now) ; in tenths of a second

(instance listener of Code
  (method (cue)
    (Trace "cued at %d" now)))

(procedure (pass tenths)
  (for () tenths ((-- tenths))
    (Wait 6)
    (++ now)
    (sounds eachElementDo: #doit)))

; expect: an effect cuts in, and a lower one waits
; expect: cued at 5
; expect: cue 1 at 11
; expect: cue 2 at 16
; expect: cue 3 at 17
; expect: cued at 32
; expect: paused, even through an effect; then faded
; expect: cued at 41
; expect: cue 1 at 51
; expect: cue 2 at 56
; expect: cue 3 at 57
; expect: cue 1 at 71
; expect: cue 2 at 76
; expect: cue 3 at 77
; expect: cued at 88
; expect: recordings play beside a tune, which is heard behind a message
; expect: state 0
; expect: cue 1 at 92
; expect: cue 2 at 92
; expect: cue 3 at 92
; expect: cued at 92
; expect: cued at 92
; expect: state 3
; expect: 0 playing
