; The installer. It is for one user, and so needs no administrator.
; The script `package` gives VERSION, FILES, REMOVALS and OUTPUT.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\BitQueens"
!define EXTENSION_KEY "Software\Classes\.bqlesson"
!define LESSON_TYPE "BitQueens.Lesson"
!define LESSON_KEY "Software\Classes\${LESSON_TYPE}"
!define MENU "$SMPROGRAMS\BitQueens"

Name BitQueens
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\BitQueens"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "BitQueens ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName BitQueens
VIAddVersionKey /LANG=0 FileDescription "BitQueens Setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The BitQueens maintainers"

!define MUI_ICON "..\..\resources\icons\bitqueens.ico"
!define MUI_UNICON "${MUI_ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bitqueens.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language chooses between these.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString LessonFile ${LANG_ENGLISH} "BitQueens lesson"
LangString LessonFile ${LANG_SIMPCHINESE} "BitQueens 课程"
LangString CommandLine ${LANG_ENGLISH} "BitQueens command line"
LangString CommandLine ${LANG_SIMPCHINESE} "BitQueens 命令行"
LangString TooOld ${LANG_ENGLISH} "BitQueens needs Windows 10 (1809 or later) or 11."
LangString TooOld ${LANG_SIMPCHINESE} "BitQueens 需要 Windows 10（1809 或更新）或 11。"
LangString StillOpen ${LANG_ENGLISH} "BitQueens is running. Close it, then try again."
LangString StillOpen ${LANG_SIMPCHINESE} "BitQueens 正在运行。请先关闭它，然后重试。"

; Windows neither replaces nor deletes a program that is running.
!macro WaitUntilClosed program
  ${DoWhile} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro TellExplorerOfFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} 17763
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed bitqueens.exe
  !insertmacro WaitUntilClosed bitqueens-cli.exe
  ; An earlier version knows which files were its own.
  ReadRegStr $0 HKCU "${UNINSTALL_KEY}" InstallLocation
  ${If} $0 == $INSTDIR
    ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
  ${EndIf}

  SetOutPath "$INSTDIR"
  File /r "${FILES}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  ; The shortcuts start in this folder.
  SetOutPath "$DOCUMENTS"
  CreateDirectory "${MENU}"
  CreateShortcut "${MENU}\BitQueens.lnk" "$INSTDIR\bitqueens.exe"
  ; A prompt that finds bitqueens-cli, so that the user's own PATH is left alone.
  CreateShortcut "${MENU}\$(CommandLine).lnk" "$SYSDIR\cmd.exe" \
    '/k set "PATH=$INSTDIR;%PATH%" & bitqueens-cli --help' "$INSTDIR\bitqueens-cli.exe"

  WriteRegStr HKCU "${EXTENSION_KEY}" "" "${LESSON_TYPE}"
  WriteRegStr HKCU "${LESSON_KEY}" "" "$(LessonFile)"
  WriteRegStr HKCU "${LESSON_KEY}\DefaultIcon" "" "$INSTDIR\bitqueens.exe,0"
  WriteRegStr HKCU "${LESSON_KEY}\shell\open\command" "" '"$INSTDIR\bitqueens.exe" "%1"'
  !insertmacro TellExplorerOfFileTypes

  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName BitQueens
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\bitqueens.exe,0"
  WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher BitQueens
  WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed bitqueens.exe
  !insertmacro WaitUntilClosed bitqueens-cli.exe
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"

  Delete "${MENU}\BitQueens*.lnk"
  RMDir "${MENU}"

  ; The user may since have given the extension to another program.
  ReadRegStr $0 HKCU "${EXTENSION_KEY}" ""
  ${If} $0 == "${LESSON_TYPE}"
    DeleteRegKey HKCU "${EXTENSION_KEY}"
  ${EndIf}
  DeleteRegKey HKCU "${LESSON_KEY}"
  !insertmacro TellExplorerOfFileTypes
  DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
