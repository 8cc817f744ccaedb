; build.py defines VERSION, COMPRESSOR, PROGRAM (the folder to install), SIDE_PICTURE and SETUP (the file to write).
Target amd64-unicode
SetCompressor /SOLID ${COMPRESSOR}
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
ShowInstDetails nevershow
ShowUninstDetails nevershow

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define NAME "Watten-Turnier"
!define REGISTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define MENU "$SMPROGRAMS\${NAME}"
; The only folder that is ever removed with all it holds. The data lives elsewhere.
!define HOME "$INSTDIR\program"
!define PYTHON "${HOME}\pythonw.exe"
!define LAUNCHER '-X utf8 "${HOME}\launcher.py"'
!define ICON "${HOME}\watten.ico"

Name "${NAME}"
OutFile "${SETUP}"
InstallDir "$LOCALAPPDATA\Programs\${NAME}"
BrandingText "${NAME} ${VERSION}"

!define MUI_ICON "${PROGRAM}/watten.ico"
!define MUI_UNICON "${PROGRAM}/watten.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${SIDE_PICTURE}"
!define MUI_WELCOMEPAGE_TITLE "${NAME} ${VERSION} installieren"
!define MUI_WELCOMEPAGE_TEXT "Du brauchst dafür weder Internet noch Administratorrechte.$\n$\n\
  Turniere, die schon auf diesem Laptop sind, bleiben erhalten.$\n$\nKlick auf „Installieren“."
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "${NAME} wird installiert"
!define MUI_PAGE_HEADER_SUBTEXT "Das kann ein paar Minuten dauern."
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} ist installiert"
!define MUI_FINISHPAGE_TEXT "Du startest es mit der Eichel auf dem Desktop. Es öffnet sich im Browser.$\n$\n\
  Fragt die Firewall nach „Python“, erlaube den Zugriff. Sonst kommen keine Handys herein."
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "${NAME} jetzt starten"
!define MUI_FINISHPAGE_RUN_FUNCTION Start
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Das Programm wird entfernt. Deine Turniere und Sicherungen bleiben in \
  $LOCALAPPDATA\watten-turnier."
!define MUI_PAGE_HEADER_TEXT "${NAME} entfernen"
!define MUI_PAGE_HEADER_SUBTEXT "Klick auf „Deinstallieren“."
!insertmacro MUI_UNPAGE_CONFIRM
!define MUI_PAGE_HEADER_TEXT "${NAME} wird entfernt"
!define MUI_PAGE_HEADER_SUBTEXT "Das dauert einen Moment."
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE German
FileErrorText "" "Diese Datei lässt sich nicht schreiben:$\n$0$\n$\nIst die Festplatte voll? Mach Platz und klick auf \
  „Wiederholen“."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=${LANG_GERMAN} ProductName "${NAME}"
VIAddVersionKey /LANG=${LANG_GERMAN} FileDescription "${NAME} installieren"
VIAddVersionKey /LANG=${LANG_GERMAN} FileVersion "${VERSION}"
VIAddVersionKey /LANG=${LANG_GERMAN} LegalCopyright "Siehe Lizenzen.txt"

; Sets the error flag while the program runs, since Windows then lets nobody write to its Python.
!macro CheckInUse
  ClearErrors
  ${If} ${FileExists} "${PYTHON}"
    FileOpen $0 "${PYTHON}" a
    FileClose $0
  ${EndIf}
!macroend

!macro RemoveProgram
  !insertmacro CheckInUse
  ${If} ${Errors}
    ${If} ${Cmd} `MessageBox MB_OKCANCEL|MB_ICONQUESTION "${NAME} läuft noch. Jetzt beenden? \
      Alles Eingegebene ist gespeichert." /SD IDOK IDCANCEL`
      Quit
    ${EndIf}
    ExecWait '"${PYTHON}" ${LAUNCHER} stop'
    ${For} $1 1 40
      Sleep 250
      !insertmacro CheckInUse
      ${IfNot} ${Errors}
        ${Break}
      ${EndIf}
    ${Next}
    ${If} $1 > 40
      MessageBox MB_OK|MB_ICONSTOP "${NAME} lässt sich nicht beenden. Starte den Laptop neu und \
        versuch es dann noch einmal." /SD IDOK
      Quit
    ${EndIf}
  ${EndIf}
  SetOutPath "$TEMP"
  RMDir /r "${HOME}"
!macroend

!macro Shortcut PATH WORDS
  CreateShortcut "${PATH}.lnk" "${PYTHON}" '${LAUNCHER} ${WORDS}' "${ICON}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_OK|MB_ICONSTOP "${NAME} braucht Windows 10 oder 11." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Function Start
  Exec '"${PYTHON}" ${LAUNCHER} open'
FunctionEnd

Section
  SetDetailsPrint none
  ; A file that an older release left behind could be taken for a migration.
  !insertmacro RemoveProgram
  SetOutPath "${HOME}"
  File /r "${PROGRAM}/*"
  WriteUninstaller "$INSTDIR\Entfernen.exe"

  SetOutPath "$INSTDIR"
  CreateDirectory "${MENU}"
  !insertmacro Shortcut "$DESKTOP\${NAME}" "open"
  !insertmacro Shortcut "${MENU}\${NAME}" "open"
  !insertmacro Shortcut "${MENU}\${NAME} üben" "open --demo"
  !insertmacro Shortcut "${MENU}\${NAME} Passwort vergessen" "open --password"
  CreateShortcut "${MENU}\${NAME} Lizenzen.lnk" "${HOME}\Lizenzen.txt"

  WriteRegStr HKCU "${REGISTRY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${REGISTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${REGISTRY}" DisplayIcon "${ICON}"
  WriteRegStr HKCU "${REGISTRY}" UninstallString '"$INSTDIR\Entfernen.exe"'
  WriteRegDWORD HKCU "${REGISTRY}" NoModify 1
  WriteRegDWORD HKCU "${REGISTRY}" NoRepair 1
SectionEnd

Section Uninstall
  SetDetailsPrint none
  !insertmacro RemoveProgram
  Delete "$DESKTOP\${NAME}.lnk"
  Delete "${MENU}\${NAME}*.lnk"
  RMDir "${MENU}"
  Delete "$INSTDIR\Entfernen.exe"
  RMDir "$INSTDIR"
  DeleteRegKey HKCU "${REGISTRY}"
SectionEnd
