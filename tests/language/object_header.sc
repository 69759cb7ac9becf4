(class Root
  (method (same) (return self)))
(class Leaf of Root)
(instance twig of Leaf)

(procedure (main)
  (Trace "%x %x" (Leaf -info-?) (twig -info-?)) ; expect: 8000 0
  (Trace "%s %s" ((twig species?) name?) ((twig superClass?) name?)) ; expect: Leaf Leaf
  (Trace "%s %s" ((Leaf species?) name?) ((Leaf superClass?) name?)) ; expect: Leaf Root
  (Trace "%d %d" (IsObject (Root superClass?)) (== (twig same:) twig)) ; expect: 0 1
  (Trace "%s" (theGame name?))) ; expect: sci-fanmade

; target = "sci0"
