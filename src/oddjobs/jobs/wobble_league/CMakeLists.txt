add_job(wobble_league RULES club pitch grounds rules hazards sports bot RULES_LINK benday::paint
        LINK benday::bake)
