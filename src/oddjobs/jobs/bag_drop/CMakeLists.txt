add_job(bag_drop
    RULES board solver rules bot
    RULES_LINK benday::physics benday::roads)
