add_module(benday crowd
    PUBLIC benday::geometry
    PRIVATE LibraryFile::DetourCrowd LibraryFile::Detour LibraryFile::Recast)
