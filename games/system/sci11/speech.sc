;;; What `say:` shows.

; The widest that the text is set, and how far the window keeps from the picture's edge.
(define SPEECH_WIDTH 200)
(define SPEECH_GAP 4)
; The loops of a portrait.
(enum BUST_LOOP MOUTH_LOOP EYES_LOOP)
; The mouth takes a shape for every second letter, and holds it for so many ticks.
(define LETTERS_A_SHAPE 2)
(define SHAPE_TICKS 6)
; The ticks from one blink to the next, those before the first, and those that a cel of it shows.
(define BLINK_TICKS 200)
(define FIRST_BLINK 50)
(define LID_TICKS 4)

;;; A message with the speaker's name and portrait.
(procedure (ShowSpeech speaker text)
  ((Speech new:) speaker: speaker, text: text, show:))

(class Speech of Dialog
  (properties
    speaker 0
    face 0      ; its Portrait, or 0
    began 0     ; the tick at which it opened
    cycles 0    ; how often the room has been drawn since
    ownView -1  ; the speaker's view, loop and cel, while it shows its `talkView`
    ownLoop 0
    ownCel 0)

  (method (widest &tmp portrait)
    (= portrait (speaker portrait?))
    (return
      (Clamp (- DIALOG_MAX_WIDTH (+ (* 4 DIALOG_MARGIN) (if (!= portrait -1) (CelWide portrait 0 0))))
        60 SPEECH_WIDTH)))

  (method (showPart page)
    (ShowSpeech speaker page))

  ;;; Ego's portrait is left of the text, and anyone else's is right of it.
  (method (layOut &tmp heading words left)
    (= left DIALOG_MARGIN)
    (if (!= (speaker portrait?) -1)
      (= face ((Portrait new:) view: (speaker portrait?), text: text, fit:, myself:)))
    (if (and face (== speaker ego))
      (self place: face (- DIALOG_MARGIN 2) (- DIALOG_MARGIN 2))
      (= left (+ right 2)))
    (= heading ((Heading new:) text: (speaker caption:), font: font, fit: ONE_LINE, myself:))
    (if (!= (speaker colour?) -1)
      (heading colour: (speaker colour?)))
    (self place: heading left (+ DIALOG_MARGIN 1))
    (= words ((TextControl new:) text: text, font: font, fit: ONE_LINE, myself:))
    (words fit: (Lesser (+ (words nsRight?) 2) (self widest:)))
    (self place: words left (+ (heading nsBottom?) 4))
    (if (and face (!= speaker ego))
      (self place: face right (- DIALOG_MARGIN 2))
      (-= right 2))
    (if face
      (= bottom (Greater (+ (face nsBottom?) DIALOG_MARGIN -2) (+ (words nsBottom?) DIALOG_MARGIN))))
    (self findPlace:))

  ;;; It keeps to the half of the picture that the speaker's head is not in.
  (method (findPlace &tmp outside)
    (= outside (+ right 6))
    (= x
      (cond
        ((and face (== speaker ego)) SPEECH_GAP)
        (face (- PICTURE_WIDTH (+ outside SPEECH_GAP)))
        ((speaker isAtHand:)
          (Clamp (- (speaker middleX:) (/ outside 2)) SPEECH_GAP (- PICTURE_WIDTH (+ outside SPEECH_GAP))))
        (else -1)))
    (= y SPEECH_GAP)
    (if (and (speaker isAtHand:)
             (speaker nsBottom?)
             (< (speaker nsTop?) (Lesser (+ bottom 6 SPEECH_GAP) (/ PICTURE_HEIGHT 2))))
      (= y (Greater (- PICTURE_HEIGHT (+ bottom 6 SPEECH_GAP)) 0))))

  (method (waitForAnswer &tmp answer)
    (= began (GetTime))
    (self startTalking:)
    (= answer (super waitForAnswer:))
    (self stopTalking:)
    (return answer))

  ;;; Nothing happens in the room meanwhile, but what only goes round keeps going.
  (method (handleEvent event &tmp ticks due)
    (= ticks (& (- (GetTime) began) $7fff))
    (if face
      (face doit: ticks))
    (if (and curRoom (not curScene) (!= cycles (= due (+ (/ ticks (Greater speed 1)) 1))))
      (= cycles due)
      (cast eachElementDo: #perform keepTurning speaker)
      (cond
        ((== ownView -1))
        ((>= (LettersSpoken ticks) (StrLen text)) (self stopTalking:))
        (else (self pose: (speaker talkView?) (mod (/ ticks SHAPE_TICKS) (NumCels speaker)))))
      (ShowCast))
    (return FALSE))

  ;;; A walker that is in some other pose keeps it.
  (method (startTalking)
    (if (and (speaker isKindOf: View) (speaker inCast?) (!= (speaker talkView?) -1)
             (not (and (speaker isKindOf: Actor)
                       (!= (speaker standView?) -1)
                       (!= (speaker view?) (speaker standView?))
                       (!= (speaker view?) (speaker walkView?)))))
      (= ownView (speaker view?))
      (= ownCel (speaker cel?))
      (= ownLoop (speaker loop?))
      (self pose: (speaker talkView?) 0)))

  (method (stopTalking)
    (if (!= ownView -1)
      (self pose: ownView ownCel)
      (speaker loop: ownLoop)
      (= ownView -1)))

  (method (pose view cel)
    (speaker view: view, cel: cel, signal: (| (speaker signal?) SIG_REDRAW))))

(instance keepTurning of Code
  (method (doit member speaker &tmp cycler)
    (if (and (!= member speaker)
             (member isKindOf: Prop)
             (not (& (member signal?) (| SIG_AT_REST SIG_FIXED_CEL)))
             (= cycler (member cycler?))
             (or (cycler isKindOf: Reverse) (and (cycler isKindOf: Forward) (not (cycler isKindOf: Walk)))))
      (cycler nextCel:))))

;;; How far a speaker has got with a text after so many ticks.
(procedure (LettersSpoken ticks)
  (return (* (/ ticks SHAPE_TICKS) LETTERS_A_SHAPE)))

;;; A bust in a frame, whose mouth moves to a text and whose eyes blink.
(class Portrait of IconControl
  (properties
    text 0
    mouth 0 ; the cels on show
    eyes 0)

  (method (fit)
    (super fit:)
    (+= nsRight 2)
    (+= nsBottom 2))

  ;;; Shows it as it is so many ticks into the text.
  (method (doit ticks &tmp newMouth newEyes)
    (= newMouth (self mouthAt: ticks))
    (= newEyes (self eyesAt: ticks))
    (if (or (!= mouth newMouth) (!= eyes newEyes))
      (= mouth newMouth)
      (= eyes newEyes)
      (self draw:)))

  ;;; It is shut between words and after the last, and otherwise takes its shape from the letter.
  (method (mouthAt ticks &tmp spoken letter shapes)
    (= spoken (LettersSpoken ticks))
    (= shapes (- (self celsIn: MOUTH_LOOP) 1))
    (if (or (< shapes 1) (>= spoken (StrLen text)) (< (= letter (StrAt text spoken)) `0))
      (return 0))
    (return (+ 1 (mod letter shapes))))

  ;;; A blink runs to the last cel and back.
  (method (eyesAt ticks &tmp shut step)
    (= shut (- (self celsIn: EYES_LOOP) 1))
    (= step (/ (mod (- ticks FIRST_BLINK) BLINK_TICKS) LID_TICKS))
    (return (Greater (- shut (Abs (- step shut))) 0)))

  (method (celsIn which &tmp count)
    (= loop which)
    (= count (if (< which (NumLoops self)) (NumCels self) else 0))
    (= loop BUST_LOOP)
    (return count))

  (method (draw)
    (FillBox nsLeft nsTop nsRight nsBottom BRONZE)
    (FillBox (+ nsLeft 1) (+ nsTop 1) (- nsRight 1) (- nsBottom 1) RAISED)
    (self drawPart: BUST_LOOP 0, drawPart: MOUTH_LOOP mouth, drawPart: EYES_LOOP eyes))

  (method (drawPart which number)
    (if (self celsIn: which)
      (DrawCel view which number (+ nsLeft 1) (+ nsTop 1) -1))))
