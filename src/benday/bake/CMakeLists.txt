add_module(benday bake PUBLIC benday::assets PRIVATE embree PkgConfig::zstd Threads::Threads)
