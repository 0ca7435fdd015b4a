; Installs for one user, so it needs no administrator. windows.py defines the names in capitals.
; The user's hands and progress are in $LOCALAPPDATA\holdem-desktop, which nothing here touches.

Target ${TARGET}
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 32

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\${NAME}"
!define SHORTCUT "$SMPROGRAMS\${TITLE}.lnk"
!define GAME "$INSTDIR\${NAME}.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"

Name "${TITLE}"
OutFile "${OUTPUT}"
BrandingText "${TITLE} ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Holdem Desktop"
InstallDirRegKey HKCU "${KEY}" InstallLocation

VIProductVersion ${FOUR_NUMBERS}
VIAddVersionKey ProductName "${TITLE}"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "${TITLE} installer"
VIAddVersionKey LegalCopyright "${COPYRIGHT}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${GAME}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(REMOVED)"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!include "${LANGUAGES}" ; Windows' own language picks one of them.

; Windows does not let a running program be opened for writing.
!macro WaitUntilClosed PROGRAM
  ${DoWhile} ${FileExists} "$INSTDIR\${PROGRAM}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${PROGRAM}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${ExitDo}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL "$(RUNNING)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; By name, since the user may have chosen a folder that holds other things.
!macro RemoveProgram
  !insertmacro WaitUntilClosed "${NAME}.exe"
  !insertmacro WaitUntilClosed "${TOOLS}.exe"
  RMDir /r "$INSTDIR\${RUNTIME}"
  Delete "${GAME}"
  Delete "$INSTDIR\${TOOLS}.exe"
  Delete "$INSTDIR\${LICENCES}"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "$(TOO_OLD)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram ; An older version's files would be loaded with the new ones.
  ClearErrors
  SetOutPath "$INSTDIR"
  WriteUninstaller "${UNINSTALLER}"
  ${If} ${Errors}
    MessageBox MB_ICONSTOP "$(NOT_WRITABLE)" /SD IDOK
    SetErrorLevel 2
    Quit
  ${EndIf}
  File /r "${FILES}"
  CreateShortcut "${SHORTCUT}" "${GAME}"

  WriteRegStr HKCU "${KEY}" DisplayName "${TITLE}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${GAME}"
  WriteRegStr HKCU "${KEY}" Publisher "${AUTHORS}"
  WriteRegStr HKCU "${KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${KEY}" UninstallString '"${UNINSTALLER}"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${KEY}" EstimatedSize ${KILOBYTES}
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "${SHORTCUT}"
  DeleteRegKey HKCU "${KEY}"
  Delete "${UNINSTALLER}"
  RMDir "$INSTDIR"
  RMDir "$LOCALAPPDATA\Programs" ; Each of these goes only if it is empty.
SectionEnd
