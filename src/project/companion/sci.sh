; The constants that SCI Companion's projects expect from `(include sci.sh)`.
; TRUE, FALSE and NULL are part of the language.

(include keys.sh)

; Events: types, which also serve as masks for GetEvent.
(define evNULL 0)
(define evMOUSEBUTTON $0001)
(define evMOUSERELEASE $0002)
(define evMOUSE $0003)
(define evKEYBOARD $0004)
(define evMOUSEKEYBOARD $0005)
(define evKEYUP $0008)
(define evMENUSTART $0010)
(define evMENUHIT $0020)
(define evJOYSTICK $0040)
(define evSAID $0080)
(define evJOYDOWN $0100)
(define evJOYUP $0200)
(define evALL_EVENTS $7fff)
(define evNOJOYSTICK $8000)
(define evPEEK $8000)

; An event's modifiers.
(enum 1 emRIGHT_SHIFT emLEFT_SHIFT emSHIFT emCTRL)
(define emALT $08)
(define emSCR_LOCK $10)
(define emNUM_LOCK $20)
(define emCAPS_LOCK $40)
(define emINSERT $80)
(define emLEFT_BUTTON 1)
(define emRIGHT_BUTTON 3)

; Directions, clockwise.
(enum CENTER UP UPRIGHT RIGHT DOWNRIGHT DOWN DOWNLEFT LEFT UPLEFT)
(enum EDGE_NONE EDGE_TOP EDGE_RIGHT EDGE_BOTTOM EDGE_LEFT)

; Colours, and the bit that OnControl gives for each.
(enum -1
  clTRANSPARENT clBLACK clNAVY clGREEN clTEAL clMAROON clPURPLE clBROWN clSILVER clGREY clBLUE
  clLIME clCYAN clRED clFUCHSIA clYELLOW clWHITE)
(define ctlBLACK $0001)
(define ctlNAVY $0002)
(define ctlGREEN $0004)
(define ctlTEAL $0008)
(define ctlMAROON $0010)
(define ctlPURPLE $0020)
(define ctlBROWN $0040)
(define ctlSILVER $0080)
(define ctlGREY $0100)
(define ctlBLUE $0200)
(define ctlLIME $0400)
(define ctlCYAN $0800)
(define ctlRED $1000)
(define ctlFUCHSIA $2000)
(define ctlYELLOW $4000)
(define ctlWHITE $8000)

; Planes.
(enum 1 VISUAL PRIORITY VISUAL_PRIORITY CONTROL VISUAL_CONTROL PRIORITY_CONTROL ALL_SCREENS)
(define ocVISUAL 1)
(define ocPRIORITY 2)
(define ocSPECIAL 4)

; Bits of `signal`.
(define notUpd $0001)
(define fixPriOn $0010)
(define isExtra $0200)
(define noTurn $0800)
(define skipCheck $1000)
(define ignoreHorizon $2000)
(define ignAct $4000)

; DrawPic.
(enum -1
  dpOPEN_INSTANTLY dpOPEN_HCENTER dpOPEN_VCENTER dpOPEN_RIGHT dpOPEN_LEFT dpOPEN_BOTTOM dpOPEN_TOP
  dpOPEN_EDGECENTER dpOPEN_CENTEREDGE dpOPEN_CHECKBOARD)
(enum dpNO_CLEAR dpCLEAR)

; Graph, ShakeScreen and SetCursor.
(define grGET_COLOURS 2)
(define grDRAW_LINE 4)
(enum 7
  grSAVE_BOX grRESTORE_BOX grFILL_BOX_BACKGROUND grFILL_BOX_FOREGROUND grFILL_BOX grUPDATE_BOX
  grREDRAW_BOX grADJUST_PRIORITY)
(enum 1 ssUPDOWN ssLEFTRIGHT ssFULL_SHAKE)
(define SET_CURSOR_VISIBLE 1)

; Display and TextSize.
(enum 100
  dsCOORD dsALIGN dsCOLOR dsBACKGROUND dsDISABLED dsFONT dsWIDTH dsSAVEPIXELS dsRESTOREPIXELS)
(define dsCOLOUR 102)
(enum -1 alRIGHT alLEFT alCENTER)
(enum rtTOP rtLEFT rtBOTTOM rtRIGHT)

; Windows, controls and menus.
(enum -1 nwON_TOP nwNORMAL nwTRANSPARENT nwNOFRAME nwTRANSPARENT_NOFRAME nwTITLE)
(define nwNODRAW 8)
(enum 1 ctlBUTTON ctlTEXT ctlEDIT ctlICON)
(define ctlSELECTOR 6)
(define smMENU_NOSAID 32)
(enum 109 smMENU_SAID smMENU_TEXT smMENU_SHORTCUTKEY smMENU_ENABLE smMENU_113)

; A sound's state.
(define ssSTOPPED 0)
(define ssINITIALIZED 1)
(define ssPAUSED 3)

; Load and UnLoad.
(enum $80 rsVIEW rsPIC rsSCRIPT rsTEXT rsSOUND rsMEMORY rsVOCAB rsFONT rsCURSOR rsPATCH)

; FOpen, DeviceInfo, GetTime, MemoryInfo, StrCmp and Joystick.
(define fCREATE 2)
(enum diGET_DEVICE diGET_CURRENT_DEVICE diPATHS_EQUAL diIS_FLOPPY)
(enum gtTIME_ELAPSED gtTIME_OF_DAY)
(enum miFREEHEAP miLARGESTPTR miLARGESTHUNK miFREEHUNK)
(enum -1 STRING_LESSTHAN STRINGS_EQUAL STRING_GREATER)
(define jsCALL_DRIVER 12)

; For the classes of SCI Companion's template game.
(enum -1 cdBACKWARD cdNONE cdFORWARD)
(enum DOOR_NULL DOOR_CUED DOOR_OPEN DOOR_CLOSED)
(enum USE_RECT USE_POINT)

#ifdef SCI_0

(enum DISABLED ENABLED)
(enum fOPENFAIL fOPENCREATE)

; DrawPic's other styles.
(enum 9
  dpCLOSEREOPEN_HCENTER dpCLOSEREOPEN_VCENTER dpCLOSEREOPEN_RIGHT dpCLOSEREOPEN_LEFT
  dpCLOSEREOPEN_BOTTOM dpCLOSEREOPEN_TOP dpCLOSEREOPEN_EDGECENTER dpCLOSEREOPEN_CENTEREDGE
  dpCLOSEREOPEN_CHECKBOARD)

; DoSound.
(enum
  sndINIT sndPLAY sndNOP sndDISPOSE sndSET_SOUND sndSTOP sndPAUSE sndRESUME sndVOLUME sndUPDATE
  sndFADE sndCHECK_DRIVER sndSTOP_ALL)

#else

; The events that the icon bar makes.
(define evMOVE $1000)
(define evHELP $2000)
(define evVERB $4000)
(define evHELPVERB (| evHELP evVERB))

; DrawPic's other styles.
(enum 9
  dpOPEN_PIXELATION dpOPEN_FADEPALETTE dpOPEN_SCROLL_RIGHT dpOPEN_SCROLL_LEFT dpOPEN_SCROLL_UP
  dpOPEN_SCROLL_DOWN)
(define dpOPEN_NO_TRANSITION 100)
(define dpANIMATION_BLACKOUT $8000)

; Palette and PalVary.
(enum 1
  palSET_FROM_RESOURCE palSET_FLAG palUNSET_FLAG palSET_INTENSITY palFIND_COLOR palANIMATE palSAVE
  palRESTORE)
(enum pvINIT pvREVERSE pvGET_CURRENT_STEP pvUNINIT pvCHANGE_TARGET pvCHANGE_TICKS pvPAUSE_RESUME)

; Bits of `scaleSignal`.
(enum ssScalable = 1 ssAutoScale = 2 ssNotStepScale = 4)

; What a polygon allows.
(enum PTotalAccess PNearestAccess PBarredAccess PContainedAccess)

; DoSound, DoAudio and DoSync.
(enum
  sndMASTER_VOLUME sndSET_SOUND sndRESTORE sndGET_POLYPHONY sndGET_AUDIO_CAPABILITY sndSUSPEND
  sndINIT sndDISPOSE sndPLAY sndSTOP sndPAUSE sndFADE sndSET_HOLD sndDUMMY sndSET_VOLUME
  sndSET_PRIORITY sndSET_LOOP sndUPDATE_CUES sndSEND_MIDI sndGLOBAL_REVERB sndUPDATE)
(enum 1 audWPLAY audPLAY audSTOP audPAUSE audRESUME audPOSITION audRATE audVOLUME audLANGUAGE audCD)
(enum syncSTART syncNEXT syncSTOP)

; The other kinds of resource.
(enum $8a
  rsBITMAP rsPALETTE rsCDAUDIO rsAUDIO rsSYNC rsMESSAGE rsAUDIOMAP rsHEAP rsAUDIO36 rsSYNC36)

; FileIO, Message and Memory.
(enum
  fiOPEN fiCLOSE fiREAD fiWRITE fiUNLINK fiREAD_STRING fiWRITE_STRING fiSEEK fiFIND_FIRST
  fiFIND_NEXT fiEXISTS fiRENAME)
(enum fOPENCREATE fOPENFAIL)
(enum msgGET msgNEXT msgSIZE msgREF_NOUN msgREF_VERB msgREF_COND msgPUSH msgPOP msgLAST_MESSAGE)
(enum 1 memALLOC_CRIT memALLOC_NONCRIT memFREE memCOPY memPEEK memPOKE)

; For the classes of the template game: `onMeCheck`, an icon's `signal` and a control's `state`.
(enum omcCOLORS = 1 omcPOLYGON = 2 omcDISABLE = $6789)
(enum icDISABLED = $04 icVISIBLE = $20)
(enum csENABLED = 1 csEXIT = 2 csFILTER = 4 csSELECTED = 8)

#endif
