; Installs Anywoli for one user, so that no administrator is needed.
; Paths are relative to this file. -DEXE, -DCLI and -DOUT name other places.

!define ROOT "..\..\.."
!define /ifndef EXE "${ROOT}\target\release\anywoli.exe"
!define /ifndef CLI "${ROOT}\target\release\anywoli-cli.exe"
!define /ifndef OUT "${ROOT}\target\anywoli-setup.exe"
!searchparse /file "${ROOT}\Cargo.toml" `version = "` VERSION `"`

!define CLASSES "Software\Classes"
!define GAME "Anywoli.Game"
!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Anywoli"

Name "Anywoli"
OutFile "${OUT}"
Icon "${ROOT}\assets\icon\anywoli.ico"
UninstallIcon "${ROOT}\assets\icon\anywoli.ico"
InstallDir "$LOCALAPPDATA\Programs\Anywoli"
; An update goes where the program is. NSIS takes the folder from the uninstaller's path.
InstallDirRegKey HKCU "${LISTING}" "UninstallString"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor lzma
XPStyle on

Page directory
Page instfiles
UninstPage uninstConfirm
UninstPage instfiles

!macro TellExplorer
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Windows will not delete a program that is running. Nothing else is touched until it has gone.
!macro RemoveProgram
  again:
    ClearErrors
    Delete "$INSTDIR\anywoli.exe"
    IfErrors 0 removed
    MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Anywoli is still open. Close it, then choose Retry." \
      /SD IDCANCEL IDRETRY again
    Abort "Anywoli is still open, so nothing was changed."
  removed:
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File "/oname=anywoli.exe" "${EXE}"
  File "/oname=anywoli-cli.exe" "${CLI}"
  File "/oname=LICENSE.txt" "${ROOT}\LICENSE"
  File "${ROOT}\assets\fonts\OFL.txt" "${ROOT}\assets\packaging\libraries.txt" "${ROOT}\assets\packaging\notices.txt"
  WriteUninstaller "$INSTDIR\uninstall-anywoli.exe"
  CreateShortcut "$SMPROGRAMS\Anywoli.lnk" "$INSTDIR\anywoli.exe"

  ; Offered under "Open with". The program that .ron files open in is left as it is.
  WriteRegStr HKCU "${CLASSES}\${GAME}" "" "Anywoli game"
  WriteRegNone HKCU "${CLASSES}\${GAME}" "AllowSilentDefaultTakeOver"
  WriteRegStr HKCU "${CLASSES}\${GAME}\shell\open\command" "" '"$INSTDIR\anywoli.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\.ron\OpenWithProgids" "${GAME}" ""

  WriteRegStr HKCU "${LISTING}" "DisplayName" "Anywoli"
  WriteRegStr HKCU "${LISTING}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${LISTING}" "DisplayIcon" "$INSTDIR\anywoli.exe"
  WriteRegStr HKCU "${LISTING}" "UninstallString" '"$INSTDIR\uninstall-anywoli.exe"'
  !insertmacro TellExplorer
SectionEnd

; Games and settings are kept elsewhere, and stay.
Section "Uninstall"
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Anywoli.lnk"
  Delete "$INSTDIR\anywoli-cli.exe"
  Delete "$INSTDIR\LICENSE.txt"
  Delete "$INSTDIR\OFL.txt"
  Delete "$INSTDIR\libraries.txt"
  Delete "$INSTDIR\notices.txt"
  Delete "$INSTDIR\uninstall-anywoli.exe"
  RMDir "$INSTDIR"
  DeleteRegValue HKCU "${CLASSES}\.ron\OpenWithProgids" "${GAME}"
  DeleteRegKey HKCU "${CLASSES}\${GAME}"
  DeleteRegKey HKCU "${LISTING}"
  !insertmacro TellExplorer
SectionEnd
