;;; Music and effects.

; How many sounds of one priority can cut in on each other.
(define SOUND_RANKS 64)

;;; A tune or an effect from the folder `music`.
;;;
;;;   (instance chime of Sound (properties number (sound bell)))
;;;   (chime play:)
;;;   (await (chime play:))              ; waits for its end
;;;   (Sound playOnce: (sound splash))   ; needs no instance
(class Sound of Object
  (properties
    number 0      ; the resource: (sound NAME)
    priority 1    ; a tune waits while one of a higher priority plays, and then goes on
    loop 1        ; how many times to play, or FOREVER
    lasting FALSE ; it goes on as before in the next room. Only for a Sound in the game's own file
    signal 0      ; the number of the last cue that it has passed
    done TRUE     ; FALSE from `play:` until it ends
    playback 0)   ; the Playback, while it plays

  ;;; play: [caller]. Plays from the start. The caller is cued when it ends or is stopped.
  (method (play whom)
    (self stop:)
    (= signal 0)
    (= done FALSE)
    (= playback (KernelPlayback new:))
    (playback owner: self, caller: (if argc whom else 0), number: number, loop: loop)
    (playback start: priority))

  ;;; playOnce: number [caller]. Plays a sound that nothing needs to stop.
  (method (playOnce which whom)
    ((KernelPlayback new:) number: which, caller: (if (> argc 1) whom else 0), start: priority))

  ;;; Silences it at once.
  (method (stop)
    (if playback
      (playback end:)))

  ;;; fade: [caller]. Fades out over four seconds, and stops. The caller is cued then.
  (method (fade whom)
    (cond
      (playback (playback fade: (if argc whom else 0)))
      ((and argc whom) ((KernelPlayback new:) caller: whom, end:))))

  ;;; pause: [FALSE]. Holds a tune or a looping recording where it is, or lets it go on.
  (method (pause isOn)
    (if playback
      (playback pause: (or (not argc) isOn))))

  ;;; Is sent for each cue in the tune, in order. Replace it to act on them.
  (method (cue which))

  ;;; Stops it too.
  (method (dispose)
    (self stop:)
    (super dispose:)))

;;; The music in the background. Use the class itself: (Music fade:)
;;; A room's `music` starts it. To play one tune through rooms that name none:
;;;
;;;   (Music number: (sound theme), play:)
(class Music of Sound
  (properties
    priority 0        ; any other tune cuts in on it
    loop FOREVER      ; it starts again at its end
    lasting TRUE      ; it goes on in the next room
    isTheRooms FALSE) ; a room started it, so a room without music ends it

  ;;; Plays it until it is stopped, whatever rooms without music follow.
  (method (play)
    (= isTheRooms FALSE)
    (super play: &rest))

  ;;; Changes to a room's tune, unless that is playing already. 0 fades the last room's out.
  (method (follow tune)
    (cond
      ((not tune)
        (if isTheRooms
          (self fade:)))
      ((not (and playback (== tune (playback number?)) (not (playback isFading?))))
        (self number: tune, play:)
        (= isTheRooms TRUE)))))

;;; One playing of a Sound. The kernel gets this in the Sound's place, because it writes to what
;;; it was given, and a room's Sound is unloaded with the room. Each target's KernelPlayback
;;; adds the calls.
(class Playback of Object
  (properties
    number 0 priority 0 loop 1 state 0 signal 0 handle 0 ; the kernel's
    owner 0                                              ; the Sound, or 0
    caller 0                                             ; is cued at the end
    fader 0                                              ; the caller of `fade:`
    cues 0                                               ; a List of those that the owner has yet to get
    isEndless FALSE                                      ; it loops for ever
    isPaused FALSE                                       ; its Sound has asked for a pause
    isFading FALSE                                       ; `fade:` has been sent
    isCutOff FALSE                                       ; it is a looping recording, and another recording has ended it
    isOver FALSE)                                        ; it has ended, and will cue in the next cycle

  ;;; The kernel would make it wait for one of the same priority, so it goes just above those.
  (method (start rank &tmp lowest)
    (= lowest (* SOUND_RANKS (Clamp rank -500 500)))
    (= priority lowest)
    (sounds eachElementDo: #makeWay self (+ lowest SOUND_RANKS -1))
    (= isEndless (== loop FOREVER))
    (= loop (if loop loop else 1))
    (sounds add: self)
    (self begin:))

  ;;; Lifts a newcomer of the same rank above this one.
  (method (makeWay newcomer highest)
    (if (and (not isOver) (<= (newcomer priority?) priority) (< priority highest))
      (newcomer priority: (+ priority 1))))

  ;;; Whether it is still to end by itself.
  (method (willEnd)
    (return (not (or isEndless isOver))))

  ;;; Takes down the kernel's signal, which the next might overwrite.
  (method (listen)
    (cond
      ((not signal) (return))
      ((!= signal SOUND_ENDED)
        (if (not cues)
          (= cues (List new:)))
        (cues add: signal))
      ((and isEndless (not isFading)) (= isCutOff TRUE))
      (else (= isOver TRUE)))
    (= signal 0))

  ;;; Passes cues on to the owner, and finishes if it is over.
  (method (doit &tmp which)
    (self listen:)
    (while (and cues (cues size?))
      (cues delete: (= which (cues at: 0)))
      (if owner
        (owner signal: which, cue: which)))
    (if isOver
      (self finish:)
    else
      (self hold:)))

  ;;; Starts fading it out.
  (method (fade whom)
    (if whom
      (= fader whom))
    (if (not isFading)
      (= isFading TRUE)
      (self beginFade:)))

  ;;; Starts a looping recording again that another has cut off.
  (method (comeBack)
    (if (and isCutOff (not isOver))
      (= isCutOff FALSE)
      (= loop FOREVER)
      (self begin:)))

  ;;; Silences it now. Callers are cued in the next cycle.
  (method (end)
    (= isOver TRUE)
    (if handle
      (self silence:)
      (= handle 0))
    (self disown:)
    (sounds add: self))

  ;;; Tells the Sound that it is done, and lets go of it.
  (method (disown)
    (if owner
      (owner playback: 0, done: TRUE)
      (= owner 0)))

  ;;; What plays once rings on into the next room, such as the slam of its door.
  (method (leaveRoom)
    (if (not (and owner (owner lasting?)))
      (self disown:)
      (if (or isPaused (!= loop 1))
        (self end:)))
    (= caller 0)
    (= fader 0))

  ;;; Frees it, and cues those who wait for it.
  (method (finish &tmp first second)
    (self end:)
    (sounds delete: self)
    (if (not (sounds firstTrue: #willEnd))
      (sounds eachElementDo: #comeBack))
    (if cues
      (cues dispose:))
    (= first caller)
    (= second fader)
    (self dispose:)
    (Cue first)
    (Cue second)))
