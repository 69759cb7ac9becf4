; Text that is too tall for a window is shown a page at a time, and the buttons come last.

(procedure (main)
  (ShowPicture (pic stage) STYLE_AT_ONCE TRUE)
  (Trace "%d"
    (Print "aaa bbb ccc ddd eee fff ggg hhh aab aac aad aae aaf aag aah" #width 30 #button "End" 5))
  (Trace "{shown 0 70 320 190}")
  (Wait 1))

; message: aaa bbb ccc ddd eee fff ggg hhh aab aac aad aae aaf
; input: wait 10
; input: key enter
; message: aag aah | End
; input: wait 10
; input: key enter
; expect: 5
; expect: grey
