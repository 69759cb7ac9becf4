;;; The `loop` of a Sound that plays until it is stopped.
(define FOREVER -1)
;;; A Playback's `state` while it is heard, and its `signal` at the end.
(define SOUND_IS_PLAYING 3)
(define SOUND_ENDED -1)
