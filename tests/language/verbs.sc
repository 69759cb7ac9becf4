(enum 1 LOOK TALK PUSH PULL)

(class Thing of Object
  (method (doVerb verb extra)
    (Trace "default %d %d" verb extra)))

(instance lever of Thing
  (verbs
    (LOOK (Trace "a %s" #ifdef SCI_0 objectName #else name #endif))
    (PUSH, PULL (Trace "moved by %d" theVerb))))

(procedure (main &tmp [buffer 7])
  (lever doVerb: LOOK) ; expect: a lever
  (lever doVerb: PULL) ; expect: moved by 4
  (lever doVerb: TALK 9) ; expect: default 2 9
  (Trace "%d %d" &sizeof buffer 1)) ; expect: 7 1
