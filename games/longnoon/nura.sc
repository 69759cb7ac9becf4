;;; The heroine, and what she does in many rooms.

; The loops of nuraWorking. Each faces right, and the next one left.
(define FLASHING 0)
(define PUFFING 2)
(define SPYING 4)

(instance nura of Ego
  (properties view (view nura) standView (view nuraStanding) talkView (view nuraTalking)
    portrait (view nuraPortrait) colour LIGHT_CYAN xStep 5 yStep 3
    look "Nura Pell, clock-mender: four hundred miles of road, and never once late.")
  (on talk "You go over the facts aloud. It is how you get an intelligent answer.")
  (on use with oilCan "It is only the left knee, and only on stairs.")
  (on use with bellows "Bliss, for about a second.")
  (on use with tin "A long, bent face looks back. Some of that is the tin.")
  (on use with tea "You would love to. But you have met a man who needs it more.")
  (on use with anything "You have it safe.")

  ;;; Goes through a view's cels and back, in the way that she faces.
  (method (mime action caller)
    (sequence
      (await (self view: action, cel: 0, setCycle: EndLoop))
      (wait 3 cycles)
      (await (self setCycle: BegLoop))
      (self rest:)
      (Cue caller)))

  (method (reachOut caller)
    (self mime: (view nuraReaching) caller))

  (method (stoop caller)
    (self mime: (view nuraStooping) caller))

  ; She keeps at each of these until `rest:`.

  (method (flashAt thing)
    (self work: FLASHING thing))

  (method (puffAt thing)
    (self work: PUFFING thing))

  (method (spyOn thing)
    (self work: SPYING thing))

  (method (work task thing)
    (self
      view: (view nuraWorking),
      loop: (+ task (< (thing x?) x)),
      cel: 0,
      cycleSpeed: 2,
      setCycle: Forward))

  (method (rest)
    (if (== view (view nuraWorking))
      (= loop (mod loop 2)))
    (self view: standView, cel: 0, cycleSpeed: 0, setCycle: StopWalk)))

;;; Gives her an item, and shows it beside a text.
(procedure (Receive item text)
  (ego get: item)
  (Sound playOnce: (sound chime))
  (item showWith: text))
