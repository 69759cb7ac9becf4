;;; Added to the end of every case.
; target = "sci11"

(enum MASTER_VOLUME SET_SOUND RESTORE POLYPHONY HAS_AUDIO SUSPEND INIT DISPOSE PLAY STOP PAUSE FADE
  SET_HOLD MUTE SET_VOLUME SET_PRIORITY SET_LOOP UPDATE_CUES SEND_MIDI REVERB UPDATE)
(enum 1 AUDIO_MEASURE AUDIO_PLAY AUDIO_STOP AUDIO_PAUSE AUDIO_RESUME AUDIO_POSITION)
(enum SYNC_START SYNC_NEXT SYNC_STOP)
(enum 1 COUNTING BUNCHED LOOPED HELD LONG BEEP RECORDING STEREO) ; from mod.rs

(class Watched of Object
  (properties number 0 priority 0 loop 1 vol 127 flags 0 nodePtr 0 handle 0 signal 0 dataInc 0
    min 0 sec 0 frame 0 syncCue 0 syncTime 0 lastVol 127)

  (method (show)
    (Trace "%d %s: signal %d, count %d, volume %d, loop %d, flags %d, open %d, played %d, at %d:%d:%d"
      now name signal dataInc vol loop flags (!= nodePtr 0) (!= handle 0) min sec frame)
    (= lastVol vol)
    (= signal 0))

  (method (look)
    (DoSound UPDATE_CUES self)
    (if (or signal (!= vol lastVol))
      (self show:)))

  (method (ask function)
    (DoSound function self &rest)
    (self show:))

  (method (play sound loops)
    (= number sound)
    (= loop (if (> argc 1) loops else 1))
    (DoSound INIT self)
    (self ask: PLAY 0)))

(instance one of Watched)
(instance two of Watched)

(local now) ; in ticks

(procedure (listen ticks)
  (Wait 0)
  (while ticks
    (-- ticks)
    (Wait 1)
    (++ now)
    (if (one nodePtr?) (one look:))
    (if (two nodePtr?) (two look:))))
