; The installer for Windows. scripts/windows defines VERSION, FOLDER (what is installed), OUTPUT, and REMOVALS (a file
; that names each installed file). It installs for one user, so it needs no administrator.
Target amd64-unicode
Name "Gridwright"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Gridwright"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Gridwright"
!define PROGRAM_KEY "Software\Classes\Applications\gridwright.exe"
InstallDirRegKey HKCU "${ENTRY}" "InstallLocation"

!include MUI2.nsh
!define MUI_ICON gridwright.ico
!define MUI_UNICON gridwright.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\gridwright.exe"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Japanese
!insertmacro MUI_LANGUAGE PortugueseBR
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Spanish

Section
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"

    SetOutPath "$DOCUMENTS" ; The folder in which the shortcut starts the program
    CreateShortcut "$SMPROGRAMS\Gridwright.lnk" "$INSTDIR\bin\gridwright.exe"
    ; This offers Gridwright under "Open with", and takes no kind of file from another program.
    WriteRegStr HKCU "${PROGRAM_KEY}\shell\open\command" "" '"$INSTDIR\bin\gridwright.exe" "%1"'

    WriteRegStr HKCU "${ENTRY}" "DisplayName" "Gridwright"
    WriteRegStr HKCU "${ENTRY}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" "DisplayIcon" "$INSTDIR\bin\gridwright.exe"
    WriteRegStr HKCU "${ENTRY}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${ENTRY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${ENTRY}" "NoModify" 1
    WriteRegDWORD HKCU "${ENTRY}" "NoRepair" 1
SectionEnd

; Only what was installed is removed. Settings, drafts and any file that the user put in the folder stay.
Section Uninstall
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Gridwright.lnk"
    DeleteRegKey HKCU "${PROGRAM_KEY}"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
