add_custom_target(steam_stand_ins)

# One for each set of exports that Steam's library has had.
function(add_steam_stand_in sdk stats_version remote_play_version)
    add_library(steam_${sdk} MODULE stand_in.cpp)
    set_target_properties(steam_${sdk} PROPERTIES
        LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/stand-ins)
    target_compile_definitions(steam_${sdk} PRIVATE SDK=${sdk}
        STATS_ACCESSOR=SteamAPI_SteamUserStats_${stats_version}
        REMOTE_PLAY_ACCESSOR=SteamAPI_SteamRemotePlay_${remote_play_version})
    add_dependencies(steam_stand_ins steam_${sdk})
endfunction()

add_steam_stand_in(159 v012 v002)
add_steam_stand_in(161 v013 v002)
add_steam_stand_in(162 v013 v003)
add_steam_stand_in(164 v013 v004)
