; Parse, Said and SetSynonyms, and what the game is told of a bad line.
; sci0 only: it types commands.

(synonyms
  (lamp torch))

(procedure (main &tmp event)
  (DrawPic (pic stage) STYLE_AT_ONCE TRUE 0)
  (= event (Event new:))
  (Trace "before any line %d" (Said 'look')) ; expect: before any line 0
  (Trace "%d %d" (Parse "Take the lamp!" event) (event claimed?)) ; expect: 1 0
  (Trace "%d %d %d" (Said 'look') (Said 'take>') (event claimed?)) ; expect: 0 1 0
  (Trace "%d %d %d" (Said '/lamp') (event claimed?) (Said '/lamp')) ; expect: 1 1 0
  (Parse "drop it" event)
  (Trace "pronoun %d" (Said 'drop/lamp')) ; expect: pronoun 1
  (Parse "take torch" event)
  (Trace "no synonyms %d" (Said '/lamp')) ; expect: no synonyms 0
  (SetSynonyms ((List new:) add: ((Room new:) number: scriptNumber, myself:)))
  (Parse "take torch" event)
  (Trace "synonyms %d" (Said '/lamp')) ; expect: synonyms 1
  (Trace "empty %d %d" (Parse " .. " event) (event claimed?)) ; expect: empty 0 1
  (Trace "unknown %d %d" (Parse "take the Xyzzy plugh" event) (event claimed?))
  ; expect: unknown 1 1
  ; message: This game does not know the word "xyzzy".
  ; input: wait 10
  ; input: key enter
  (Parse "the take" event)
  ; message: Try a verb and a thing, such as "look at the door".
  ; input: wait 10
  ; input: key enter
  (event claimed: FALSE)
  (Trace "nothing to match %d" (Said 'take'))) ; expect: nothing to match 0
