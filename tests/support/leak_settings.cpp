// Keeps LeakSanitizer from reporting memory that libraries still hold.

#ifdef __SANITIZE_ADDRESS__

/// Fontconfig links its patterns by offsets, which the sanitizer cannot follow. Assimp loses the
/// keys of an FBX file's blend shapes, and D-Bus loses a block when SDL closes a real window.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig\nleak:libassimp\nleak:libdbus-1\n";
}

/// Mesa's driver stays loaded, or what its globals point to would look lost.
extern "C" int dlclose(void* /*library*/) {
    return 0;
}

#endif
