#pragma once

#include "benday/scene/portal.hpp"
#include "oddjobs/jobs/bin_day/art/gear.hpp"
#include "oddjobs/jobs/bin_day/art/goose.hpp"
#include "oddjobs/jobs/bin_day/art/muck.hpp"
#include "oddjobs/jobs/bin_day/art/raccoon.hpp"
#include "oddjobs/jobs/bin_day/art/rivals.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/script.hpp"
#include "oddjobs/jobs/bin_day/pages/comic/sets.hpp"
#include "oddjobs/jobs/bin_day/pages/shopkeeper.hpp"
#include "oddjobs/screens/context.hpp"

namespace oddjobs::bin_day {

benday::Camera camera_for(const ComicShot& shot);

/// The top of the first actor's head, for a balloon to point at.
benday::vec3 speaker_in(const ComicShot& shot);

/// Holds the models of the comics, and stages a shot with them.
class Director {
public:
    /// When and where a shot is taken.
    struct Moment {
        float seconds = 0;
        bool is_in_village = false; ///< For `Setting::here`, and for who keeps the shop.
        int street = 0;             ///< Each has other buildings behind the actors.
    };

    /// Adds a viewport that fills `area`, and sets the scene's weather and light.
    void stage(Context& context, benday::Scene& scene, const benday::Rect& area,
               const ComicShot& shot, Moment moment);

private:
    void add_set(Context& context, benday::Scene& scene, const ComicShot& shot, Moment moment);
    void add_actor(Context& context, benday::Scene& scene, const Actor& actor, Moment moment) const;
    void add_model(benday::Scene& scene, const Actor& actor, Moment moment) const;
    void add_prop(benday::Scene& scene, Role role, Moment moment) const;
    void add_machine(benday::Scene& scene, const benday::Placement& placement, float seconds) const;

    std::optional<ComicSet> town_;
    std::optional<ComicSet> village_;
    Shopkeeper keeper_;
    art::Lorry lorry_ = art::make_lorry();
    art::TimeMachine machine_ = art::make_time_machine();
    art::KingsLorry king_ = art::make_kings_lorry();
    art::SiegeEngines engines_ = art::make_siege_engines();
    art::Raccoon raccoon_ = art::make_raccoon();
    art::Goose goose_ = art::make_goose();
    benday::MeshRef bin_ = art::make_bin(art::BinLook::full);
    benday::MeshRef spilled_bin_ = art::make_bin(art::BinLook::spilled);
    benday::MeshRef barrel_ = art::make_barrel(art::BinLook::full);
    benday::MeshRef spilled_barrel_ = art::make_barrel(art::BinLook::spilled);
    benday::MeshRef fire_pile_ = art::make_fire_pile(false);
    benday::MeshRef flame_ = art::make_flame();
    benday::MeshRef takings_ = art::make_takings(4000);
    benday::Portal portal_{benday::Portal::Settings{}};
};

} // namespace oddjobs::bin_day
