;;; What `say:` shows.

;;; A message with the speaker's name and portrait.
(procedure (ShowSpeech speaker text)
  (if (== (speaker portrait?) -1)
    (Print text #title (speaker caption:))
  else
    (Print text #title (speaker caption:) #icon (speaker portrait?) 0 0)))

;;; SCI0 has no verb bar. This lets the same scripts build for it.
(class VerbBar of Object
  (method (hold item))

  (method (setMode newMode)))
