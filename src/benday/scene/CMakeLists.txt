add_module(benday scene PUBLIC benday::assets benday::geometry)
embed_texts(benday_scene built_in_looks looks)
