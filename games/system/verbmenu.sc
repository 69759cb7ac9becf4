;;; The handlers that a click can lead to, and the menu of them.

(define MOST_ENTRIES 64)
(define PAGE_ENTRIES 11)
(define MENU_WIDTH 70)
(define WIDEST_MENU 240)
(define NEXT_PAGE -1)

(local
  [entryLabels MOST_ENTRIES]
  [entryVerbs MOST_ENTRIES]
  [entryOthers MOST_ENTRIES])

;;; Returns the member of a list of things that the player picks, or 0.
(procedure (WhichOf prompt things &tmp dialog node)
  (= dialog ((Dialog new:) text: prompt, myself:))
  (for ((= node (things first:))) node ((= node (NextNode node)))
    (dialog addButton: ((NodeValue node) caption:) (NodeValue node)))
  (dialog addButton: "Cancel" 0)
  (return (dialog show:)))

;;; The verb, the label and the second thing of an entry of the latest menu, counted from 1.
(procedure (EntryVerb entry)
  (return [entryVerbs (- entry 1)]))

(procedure (EntryLabel entry)
  (return [entryLabels (- entry 1)]))

(procedure (EntryOther entry)
  (return [entryOthers (- entry 1)]))

;;; The list of verbs for one thing.
(class VerbMenu of ChoiceDialog
  (properties
    x -1
    y -1
    width MENU_WIDTH
    thing 0 ; or 0 for the room
    entries 0)

  ;;; Asks the thing and the places for their handlers.
  (method (listAll &tmp node)
    (self listFrom: thing, listFrom: curRoom)
    (for ((= node (regions first:))) node ((= node (NextNode node)))
      (self listFrom: (NodeValue node)))
    (self listFrom: theGame))

  (method (listFrom who)
    (if (and who (RespondsTo who #listVerbs))
      (who listVerbs: self)))

  ;;; Each `on` handler sends this. It is listed if it is about the thing, and would answer now.
  (method (offer who verb label noun other &tmp i)
    (for ((= i 0)) (< i entries) ((++ i))
      (if (and (== [entryVerbs i] verb) (== [entryOthers i] other))
        (return)))
    (Command verb: verb, noun: noun, other: other)
    (if (and (== noun thing)
             (< entries (- MOST_ENTRIES 2))
             (or (not other) (other isAtHand:))
             (Command find:)
             (== (Command responder?) who))
      (self addEntry: verb label other)))

  (method (addEntry verb label other &tmp [size 4])
    (= [entryVerbs entries] verb)
    (= [entryOthers entries] other)
    (= [entryLabels entries] label)
    (++ entries)
    (TextSize @size label font -1)
    (= width (Clamp [size SIZE_WIDTH] width WIDEST_MENU)))

  ;;; Shows the entries a page at a time, and is disposed of. Returns the number of the one that the
  ;;; player picks, counted from 1, or 0.
  (method (ask &tmp page next chosen)
    (= next 0)
    (repeat
      (= page ((VerbMenu new:) title: title, x: x, y: y, width: width, myself:))
      (repeat
        (page addChoice: [entryLabels next] (+ next 1))
        (breakif (not (mod (= next (mod (+ next 1) entries)) PAGE_ENTRIES))))
      (if (> entries PAGE_ENTRIES)
        (page addChoice: "More..." NEXT_PAGE))
      (breakif (!= (= chosen (page show:)) NEXT_PAGE)))
    (self dispose:)
    (return chosen))

  ;;; A click beside the entries closes it.
  (method (layOutButtons)
    (super layOutButtons:)
    (self add: (Backdrop new:))))

;;; An unseen button that takes any click.
(class Backdrop of ButtonControl
  (method (draw))

  (method (isHit event)
    (return TRUE)))
