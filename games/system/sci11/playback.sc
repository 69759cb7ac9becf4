;;; Sounds, as SCI1.1's kernel plays them.

; DoSound's functions.
(enum 6 SOUND_INIT SOUND_DISPOSE SOUND_PLAY SOUND_PAUSE = 10 SOUND_FADE SOUND_UPDATE_CUES = 17)
(define SOUND_IS_STOPPED 0)
(define SOUND_IS_HELD 2)
; As SCI0 fades: to this volume, every so many ticks, by this much.
(define USUAL_FADE 0 10 5)
; ResCheck's kind for a recording.
(define AUDIO_RESOURCE 141)

;;; The kernel would play all tunes at once, so this holds those that SCI0 keeps waiting.
(class KernelPlayback of Playback
  (properties
    nodePtr 0 flags 0 vol 127 dataInc 0 min 0 sec 0 frame 0 ; the kernel's
    isTune FALSE)                                           ; it is no recording

  ;;; Plays it from the start.
  (method (begin)
    (= isTune (not (ResCheck AUDIO_RESOURCE number)))
    (= state SOUND_IS_PLAYING)
    (if (not nodePtr)
      (DoSound SOUND_INIT self))
    (DoSound SOUND_PLAY self 0)
    (sounds eachElementDo: #hold))

  ;;; Has the kernel fade it out. One that is not heard ends at once.
  (method (beginFade)
    (if (== state SOUND_IS_PLAYING)
      (DoSound SOUND_FADE self USUAL_FADE TRUE)
    else
      (= isOver TRUE)))

  ;;; Has the kernel stop and forget it.
  (method (silence)
    (= state SOUND_IS_STOPPED)
    (DoSound SOUND_DISPOSE self)
    (= signal 0)
    (sounds eachElementDo: #hold))

  ;;; The kernel keeps it open after its end.
  (method (end)
    (= handle nodePtr)
    (super end:))

  ;;; Asks the kernel for its signal first.
  (method (listen)
    (if handle
      (DoSound SOUND_UPDATE_CUES self)
      (super listen:)
      (if (not handle)
        (= state SOUND_IS_STOPPED)
        (sounds eachElementDo: #hold))))

  ;;; Whether it is a tune that `other` must wait for.
  (method (isAhead other)
    (return (and isTune state (> priority (other priority?)))))

  ;;; Holds it, or lets it go on.
  (method (pause isOn)
    (= isPaused isOn)
    (self hold:))

  ;;; Tells the kernel only of a change, since it counts pauses.
  (method (hold &tmp mustWait)
    (= mustWait (or isPaused (and isTune (sounds firstTrue: #isAhead self))))
    (if (== state (if mustWait SOUND_IS_PLAYING else SOUND_IS_HELD))
      (= state (if mustWait SOUND_IS_HELD else SOUND_IS_PLAYING))
      (DoSound SOUND_PAUSE self (!= mustWait 0)))))
