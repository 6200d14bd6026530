include(GNUInstallDirs)

install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/runegrid-studio
        FILES_MATCHING PATTERN *.md PATTERN *.png)
# The game's programmer needs these as files; the programs have their own copies built in.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/resources/schemas ${PROJECT_SOURCE_DIR}/resources/examples
        DESTINATION ${CMAKE_INSTALL_DATADIR}/runegrid-studio)

if(APPLE)
    set(bundle "RuneGrid Studio.app")
    target_sources(runegrid-studio PRIVATE packaging/runegrid-studio.icns)
    set_source_files_properties(packaging/runegrid-studio.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
    set_target_properties(runegrid-studio PROPERTIES OUTPUT_NAME "RuneGrid Studio"
                          MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in)
    install(TARGETS runegrid-studio BUNDLE DESTINATION .)
    # The command line shares the bundle's copy of Qt, and paints pictures on the offscreen platform.
    install(TARGETS runegrid DESTINATION ${bundle}/Contents/MacOS)
    install(FILES $<TARGET_FILE:Qt6::QOffscreenIntegrationPlugin> DESTINATION ${bundle}/Contents/PlugIns/platforms)
    set(deployed "EXECUTABLE \"${bundle}\" ADDITIONAL_EXECUTABLES \"${bundle}/Contents/MacOS/runegrid\"")
    set(CPACK_GENERATOR DragNDrop)
elseif(WIN32)
    enable_language(RC)
    target_sources(runegrid-studio PRIVATE packaging/runegrid-studio.rc)
    install(TARGETS runegrid runegrid-studio)
    set(deployed "EXECUTABLE ${CMAKE_INSTALL_BINDIR}/runegrid-studio.exe")
    set(CPACK_GENERATOR ZIP)
else()
    install(TARGETS runegrid runegrid-studio)
    install(FILES packaging/runegrid-studio.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES packaging/runegrid-studio.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES packaging/runegrid-studio.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    set(CPACK_GENERATOR DEB)
endif()

# Copies Qt beside the installed programs where the system does not provide it. The command is new in Qt 6.5.
if(DEFINED deployed AND Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
    qt_generate_deploy_script(TARGET runegrid-studio OUTPUT_SCRIPT deploy_script
                              CONTENT "qt_deploy_runtime_dependencies(${deployed})")
    install(SCRIPT ${deploy_script})
endif()

set(CPACK_PACKAGE_NAME runegrid-studio)
set(CPACK_PACKAGE_CONTACT "RuneGrid Studio")
set(CPACK_PACKAGE_DESCRIPTION "Generates, checks and exports puzzle levels, in a window or from the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, where dpkg-shlibdeps cannot see it. gringo holds clingo.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, gringo, fonts-inter | fonts-dejavu-core")
include(CPack)
