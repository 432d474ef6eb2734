# Makes two libraries of a job's folder. `oddjobs::NAME_rules` has the folders that RULES lists, and
# links only `benday::play` and RULES_LINK, so no importer, painter or renderer. `oddjobs::NAME` has
# all else, and may use the whole game and LINK.
function(add_job name)
    cmake_parse_arguments(PARSE_ARGV 1 job "" "" "RULES;RULES_LINK;LINK")
    file(GLOB_RECURSE other_sources CONFIGURE_DEPENDS *.cpp)
    list(TRANSFORM job_RULES APPEND /*.cpp)
    file(GLOB_RECURSE rules_sources CONFIGURE_DEPENDS ${job_RULES})
    list(REMOVE_ITEM other_sources ${rules_sources})

    add_job_library(${name}_rules "${rules_sources}" benday::play ${job_RULES_LINK})
    add_job_library(${name} "${other_sources}" oddjobs::${name}_rules oddjobs::cli ${job_LINK})
    set_property(GLOBAL APPEND PROPERTY ODDJOBS_RULES oddjobs_${name}_rules)
endfunction()

function(add_job_library name sources)
    add_library(oddjobs_${name} STATIC ${sources})
    add_library(oddjobs::${name} ALIAS oddjobs_${name})
    batch_sources(oddjobs_${name} ${sources})
    target_link_libraries(oddjobs_${name} PUBLIC ${ARGN})
endfunction()
