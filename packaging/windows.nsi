; The Windows installer. packaging/windows.py gives it VERSION, PAYLOAD, OUTPUT and KILOBYTES.
;
; It is for one user, and needs no administrator. It never touches %LOCALAPPDATA%\voicebattle,
; where saves, settings and fetched models are, and it deletes only what it made.

Unicode true
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor zlib ; LZMA is smaller, but takes minutes.

!include LogicLib.nsh
!include MUI2.nsh
!include ../voicebattle/languages/en/installer.nsh

!define PROGRAM "$INSTDIR\runtime"
!define PYTHON "${PROGRAM}\python.exe"
!define UNINSTALLER "$INSTDIR\uninstall-voicebattle.exe"
!define USUAL "Programs\voicebattle"
; Windows has this folder on each user's PATH.
!define COMMAND "$LOCALAPPDATA\Microsoft\WindowsApps\voicebattle.cmd"
!define WINDOWS "Software\Microsoft\Windows\CurrentVersion"
!define ENTRY "${WINDOWS}\Uninstall\voicebattle"

Name "voicebattle"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\${USUAL}"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"
BrandingText "voicebattle ${VERSION}"

!define MUI_WELCOMEPAGE_TEXT "${TEXT_WELCOME}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TEXT "${TEXT_FINISHED}"
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "${TEXT_PLAY_NOW}"
!define MUI_FINISHPAGE_RUN_FUNCTION Play
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "${TEXT_CONFIRM_REMOVAL}"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE ${TEXT_LANGUAGE}

; A program that is running cannot be opened for writing.
!macro RemoveTheProgram
  ${DoWhile} ${FileExists} "${PYTHON}"
    ClearErrors
    FileOpen $0 "${PYTHON}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "${TEXT_STILL_RUNNING}" /SD IDCANCEL IDRETRY`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  RMDir /r "${PROGRAM}"
  RMDir /r "$INSTDIR\licences"
!macroend

Function Play
  ExecShell open "$SMPROGRAMS\voicebattle\voicebattle.lnk"
FunctionEnd

Section
  DetailPrint "${TEXT_INSTALLING}"
  SetDetailsPrint none ; Or a screen reader would read out thousands of file names.
  ${If} ${FileExists} "${UNINSTALLER}"
    !insertmacro RemoveTheProgram
  ${EndIf}
  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}" ; First, so that an installation that is cut short can be redone.
  File /r "${PAYLOAD}/*"
  nsExec::Exec /TIMEOUT=180000 '"${PYTHON}" "${PROGRAM}\warm_up.py"'
  Pop $0

  ; A batch file cannot hold every user's name, so the usual folder is reached from its own.
  CreateDirectory "$LOCALAPPDATA\Microsoft\WindowsApps"
  FileOpen $0 "${COMMAND}" w
  ${If} $INSTDIR == "$LOCALAPPDATA\${USUAL}"
    FileWrite $0 '@"%~dp0..\..\${USUAL}\runtime\python.exe" -m voicebattle %*$\r$\n'
  ${Else}
    FileWrite $0 '@"${PYTHON}" -m voicebattle %*$\r$\n'
  ${EndIf}
  FileClose $0

  SetOutPath "$DOCUMENTS" ; Where the entries start, and so where a report is written.
  CreateDirectory "$SMPROGRAMS\voicebattle"
  CreateShortcut "$SMPROGRAMS\voicebattle\voicebattle.lnk" "${PYTHON}" "-m voicebattle"
  CreateShortcut "$SMPROGRAMS\voicebattle\${TEXT_DOCTOR_SHORTCUT}.lnk" "${PYTHON}" "-m voicebattle doctor --report"

  WriteRegStr HKCU "${ENTRY}" "DisplayName" "voicebattle"
  WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" "UninstallString" '"${UNINSTALLER}"'
  WriteRegStr HKCU "${ENTRY}" "QuietUninstallString" '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${ENTRY}" "EstimatedSize" ${KILOBYTES}
  WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
  WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

Section Uninstall
  SetDetailsPrint none
  !insertmacro RemoveTheProgram
  Delete "${COMMAND}"
  Delete "$SMPROGRAMS\voicebattle\voicebattle.lnk"
  Delete "$SMPROGRAMS\voicebattle\${TEXT_DOCTOR_SHORTCUT}.lnk"
  RMDir "$SMPROGRAMS\voicebattle"
  DeleteRegValue HKCU "${WINDOWS}\Run" "voicebattle"
  DeleteRegKey HKCU "${ENTRY}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  SetDetailsPrint both
  DetailPrint "${TEXT_REMOVED}"
SectionEnd
