# The Windows archive and installer.
set(icon ${PROJECT_SOURCE_DIR}/resources/icons/bitqueens.ico)

# Explorer shows the first icon of a program; Qt gives its windows the one with this name.
file(CONFIGURE OUTPUT icon.rc CONTENT "#pragma code_page(65001)\nIDI_ICON1 ICON \"@icon@\"\n" @ONLY)
foreach(program IN LISTS programs)
  target_sources(${program} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/icon.rc)
endforeach()

if(BITQUEENS_GUI)
  # Qt 6.5 renamed this argument.
  if(Qt6_VERSION VERSION_LESS 6.5)
    qt_generate_deploy_app_script(TARGET bitqueens FILENAME_VARIABLE deploy_qt)
  else()
    qt_generate_deploy_app_script(TARGET bitqueens OUTPUT_SCRIPT deploy_qt)
  endif()
  install(SCRIPT ${deploy_qt})
  set(CPACK_PACKAGE_EXECUTABLES bitqueens BitQueens)
  set(CPACK_NSIS_MUI_FINISHPAGE_RUN bitqueens.exe)
endif()

# Every other DLL that the programs or Qt's plugins load. The cross build is static, and has none.
if(NOT CMAKE_CROSSCOMPILING)
  set(CMAKE_INSTALL_SYSTEM_RUNTIME_COMPONENT programs)
  include(InstallRequiredSystemLibraries)

  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH compiler_folder)
  list(TRANSFORM CMAKE_PREFIX_PATH APPEND /bin OUTPUT_VARIABLE dll_folders)
  install(CODE "set(dll_folders \"$<TARGET_FILE_DIR:bitqueens-cli>;${compiler_folder};${dll_folders}\")
                set(bin \"\${CMAKE_INSTALL_PREFIX}/${CMAKE_INSTALL_BINDIR}\")")
  install(CODE [[
    file(GLOB executables "${bin}/bitqueens*.exe")
    file(GLOB_RECURSE plugins "${CMAKE_INSTALL_PREFIX}/plugins/*.dll")
    file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${executables} MODULES ${plugins}
         DIRECTORIES "${bin}" ${dll_folders}
         PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" POST_EXCLUDE_REGEXES "[Ss]ystem32|SYSTEM32"
         RESOLVED_DEPENDENCIES_VAR dlls CONFLICTING_DEPENDENCIES_PREFIX found_twice)
    file(COPY ${dlls} DESTINATION "${bin}")
  ]])
endif()

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_SYSTEM_NAME windows-x64)
set(CPACK_PACKAGE_INSTALL_DIRECTORY BitQueens)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY BitQueens)

set(CPACK_NSIS_PACKAGE_NAME BitQueens)
set(CPACK_NSIS_DISPLAY_NAME BitQueens)
set(CPACK_NSIS_MUI_ICON ${icon})
set(CPACK_NSIS_MUI_UNIICON ${icon})
set(CPACK_NSIS_INSTALLED_ICON_NAME [[bin\bitqueens-cli.exe]])
set(CPACK_NSIS_IGNORE_LICENSE_PAGE ON)
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
if(CMAKE_CROSSCOMPILING)
  # Debian's NSIS can make a 64-bit installer, which runs under a Wine that has no 32-bit half.
  set(CPACK_NSIS_DEFINES "Target amd64-unicode")
endif()

# A prompt that finds bitqueens-cli, so that the machine's own PATH is left alone.
string(JOIN " " CPACK_NSIS_CREATE_ICONS_EXTRA
  [[CreateShortCut "$SMPROGRAMS\$STARTMENU_FOLDER\BitQueens command line.lnk" "$SYSDIR\cmd.exe"]]
  [['/k set "PATH=$INSTDIR\bin;%PATH%" & cd /d "%USERPROFILE%" & bitqueens-cli --help']]
  [["$INSTDIR\bin\bitqueens-cli.exe"]])
set(CPACK_NSIS_DELETE_ICONS_EXTRA [[Delete "$SMPROGRAMS\$MUI_TEMP\BitQueens command line.lnk"]])
