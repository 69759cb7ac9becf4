;;; A typed line that asks for several things: "take all", "take the rope and go east".

; Room for a line, with a verb borrowed from the command before.
(define ERRAND_WORDS 52)
; The bit that makes a capital letter small.
(define LOWER_CASE $20)

(local
  [restOfLine ERRAND_WORDS]
  [lastVerb ERRAND_WORDS])

;;; Gives the commands one at a time, each when the one before is over. Use the class itself.
(class Errands of Object
  (properties
    tried 0 ; during "take all", a Set of the things that have had their turn
    room 0) ; where that began

  ;;; Acts on the first command of a line, and keeps the others.
  (method (begin line &tmp [command ERRAND_WORDS])
    (self cancel:)
    (StrCpy @restOfLine line)
    (self cutInto: @command, obey: @command))

  ;;; Takes each item that lies in the room.
  (method (takeAll)
    (= tried (Set new:))
    (= room curRoomNum)
    (= hasErrands TRUE)
    (if (not (self takeNext:))
      (Print "There is nothing here to take.")))

  ;;; Drops what is left. User sends this at each key or click.
  (method (cancel)
    (self stopTaking:)
    (StrCpy @restOfLine "")
    (= hasErrands FALSE))

  ; The methods below are the library's own.

  ;;; User sends this in each cycle while there are any.
  (method (doit)
    (cond
      ((or (not (User canInput?)) (ego mover?) (Command target?) (and panels (panels modal:))))
      ((self takeNext:))
      ((StrLen @restOfLine) (self obeyNext:))
      (else (self cancel:))))

  (method (obey command &tmp end)
    (StrCpy @lastVerb command)
    (for ((= end 0)) (> (StrAt @lastVerb end) KEY_SPACE) ((++ end)))
    (StrAt @lastVerb end 0)
    (= hasErrands (> (StrLen @restOfLine) 0))
    (if (not (User said: command))
      (self cancel:)))

  ;;; In "take the rope and the key", the second command has the verb of the first.
  (method (obeyNext &tmp event [command ERRAND_WORDS] [whole ERRAND_WORDS])
    (self cutInto: @command)
    (= event ((Event new: EVENT_NONE) type: EVENT_SAID, myself:))
    (Parse @command event)
    (cond
      ((event claimed?) (self cancel:))
      ((or (Said '*>') (Said '/north,east,south,west>') (not (Said '/*>'))) (self obey: @command))
      (else (self obey: (Format @whole "%s %s" @lastVerb @command))))
    (event dispose:))

  ;;; Moves the next command out of the rest of the line.
  (method (cutInto command &tmp at length)
    (while (= length (JoinerAt 0))
      (DropLetters length))
    (for ((= at 0)) (and (StrAt @restOfLine at) (not (JoinerAt at))) ((++ at)))
    (StrCpy command @restOfLine)
    (StrAt command at 0)
    (DropLetters at)
    (while (= length (JoinerAt 0))
      (DropLetters length)))

  (method (takeNext &tmp thing)
    (if (and tried (== room curRoomNum) (Command eachAtHand: findUntried))
      (tried add: (= thing (findUntried found?)))
      (Command perform: (verb take) thing)
      (return TRUE))
    (self stopTaking:)
    (return FALSE))

  (method (stopTaking)
    (if tried
      (tried release:, dispose:)
      (= tried 0))))

(class UntriedFinder of Code
  (properties
    found 0)

  (method (doit thing)
    (= found thing)
    (return (and (== (thing clickVerb:) (verb take)) (not ((Errands tried?) contains: thing))))))

(instance findUntried of UntriedFinder)

;;; The length of the word or sign that ends a command at this place in the rest of the line, or 0.
;;; A space counts only at the start.
(procedure (JoinerAt at &tmp letter)
  (= letter (StrAt @restOfLine at))
  (return
    (cond
      ((or (== letter `;) (and (== letter KEY_SPACE) (not at))) 1)
      ((and at (!= (StrAt @restOfLine (- at 1)) KEY_SPACE)) 0)
      ((IsWordAt at "and") 3)
      ((IsWordAt at "then") 4)
      (else 0))))

(procedure (IsWordAt at word &tmp i)
  (for ((= i 0)) (StrAt word i) ((++ i))
    (if (!= (| (StrAt @restOfLine (+ at i)) LOWER_CASE) (StrAt word i))
      (return FALSE)))
  (return (<= (StrAt @restOfLine (+ at i)) KEY_SPACE)))

(procedure (DropLetters count &tmp i)
  (for ((= i 0)) (StrAt @restOfLine (+ i count)) ((++ i))
    (StrAt @restOfLine i (StrAt @restOfLine (+ i count))))
  (StrAt @restOfLine i 0))
