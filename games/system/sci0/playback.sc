;;; Sounds, as SCI0's kernel plays them.

; DoSound's functions.
(enum SOUND_INIT SOUND_PLAY SOUND_DISPOSE = 3 SOUND_PAUSE = 6 SOUND_FADE = 10)

;;; The kernel itself lets one tune play at a time, and hands over cues in GetEvent.
(class KernelPlayback of Playback
  ;;; Plays it from the start.
  (method (begin)
    (if (not handle)
      (DoSound SOUND_INIT self))
    (DoSound SOUND_PLAY self))

  ;;; Has the kernel fade it out.
  (method (beginFade)
    (DoSound SOUND_FADE self))

  ;;; Has the kernel stop and forget it.
  (method (silence)
    (DoSound SOUND_DISPOSE self))

  ;;; Whether it is playing, at a higher priority than `other`.
  (method (isAhead other)
    (return (and (== state SOUND_IS_PLAYING) (not isOver) (> priority (other priority?)))))

  ;;; Holds it, or lets it go on.
  (method (pause isOn)
    (= isPaused isOn)
    (if isOn
      (self hold:)
    else
      (DoSound SOUND_PAUSE FALSE)))

  ;;; The kernel can pause only the first in line, and lets it go on whenever another sound ends.
  (method (hold)
    (if (and isPaused (== state SOUND_IS_PLAYING) (not (sounds firstTrue: #isAhead self)))
      (DoSound SOUND_PAUSE TRUE))))
