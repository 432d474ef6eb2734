add_module(benday crowd
    PUBLIC benday::geometry
    PRIVATE ${DETOUR_CROWD_LIBRARY} ${DETOUR_LIBRARY} ${RECAST_LIBRARY})
