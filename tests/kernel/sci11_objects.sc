;;; What scripts see of an object's header, Sort and CantBeHere. ScummVM gives the same lines.
; target = "sci11"

(class Bag of Object
  (properties elements 0 size 0)

  (method (put things &tmp position)
    (= elements (NewList))
    (for ((= size 0)) (< size argc) ((++ size))
      (AddToEnd elements (NewNode [things size] [things size])))))

(class Thing of Object
  (properties weight 0 signal 0 illegalBits 0 brLeft 0 brTop 0 brRight 10 brBottom 10)

  (method (cantBeHere)
    (return (CantBeHere self (things elements?)))))

(instance anvil of Thing (properties weight 90 brLeft 20 brRight 30))
(instance feather of Thing (properties weight 1 brLeft 5 brRight 25))
(instance brick of Thing (properties weight 30))
(instance stone of Thing (properties weight 30 brTop 40 brBottom 50))
(instance things of Bag)
(instance sorted of Bag)

(instance byWeight of Object
  (method (doit thing)
    (return (thing weight?))))

(procedure (main &tmp node copy)
  (things put: anvil brick feather stone)
  (Sort things sorted byWeight)
  (for ((= node (FirstNode (sorted elements?)))) node ((= node (NextNode node)))
    (Trace "%s of %d" ((NodeValue node) name?) (sorted size?)))
  (Trace "%s is in the way" ((feather cantBeHere:) name?))
  (Trace "%d" (stone cantBeHere:))
  (stone illegalBits: 3)
  (Trace "%d" (stone cantBeHere:))
  (= copy (Clone Thing))
  (Trace "%x %x %x" (Thing -info-?) (anvil -info-?) (copy -info-?))
  (Trace "%d %d" (== (anvil -propDict-?) (Thing -propDict-?)) (== (Bag -propDict-?) (Thing -propDict-?)))
  (Trace "%d %d" (== (anvil -classScript-?) (Thing -classScript-?)) (- (anvil -size-?) (Object -size-?)))
  (Trace "%d %d" (== (copy -super-?) Thing) (== (anvil -super-?) Thing)))

; expect warning: ScummVM gives the name `cantBeHere` a meaning of its own
; expect: feather of 4
; expect: brick of 4
; expect: stone of 4
; expect: anvil of 4
; expect: anvil is in the way
; expect: 0
; expect: 1
; expect: 8000 0 1
; expect: 1 0
; expect: 1 7
; expect: 1 1
