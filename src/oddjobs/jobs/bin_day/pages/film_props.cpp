#include "oddjobs/jobs/bin_day/pages/film_props.hpp"

#include "oddjobs/jobs/bin_day/art/goose.hpp"
#include "oddjobs/jobs/bin_day/art/heap.hpp"
#include "oddjobs/jobs/bin_day/art/lorry.hpp"
#include "oddjobs/jobs/bin_day/art/raccoon.hpp"
#include "oddjobs/jobs/bin_day/art/rubbish.hpp"
#include "oddjobs/jobs/bin_day/scenery/scenery.hpp"
#include "oddjobs/jobs/bin_day/town/street_map.hpp"
#include "oddjobs/jobs/bin_day/town/street_plan.hpp"

namespace oddjobs::bin_day {
namespace {

using benday::Scene;
using film::Mark;
using film::Part;
using film::Player;

art::PestPose pest_pose(const Mark& mark) {
    const float rearing = mark.speed > 0 ? 0 : 0.5f + 0.4f * art::wave(mark.seconds);
    return {.metres_walked = mark.metres, .rear_up = rearing, .seconds = mark.seconds};
}

Player cast_fire(const Part& part) {
    return [flame = art::make_flame(), size = part.size.y](Scene& scene, const Mark& mark) {
        scene.things.push_back(art::flickering(flame, mark.at, size, mark.seconds));
    };
}

Player cast_raccoon(const Part& part) {
    return film::cast_jointed(part.size,
                              [model = art::make_raccoon()](Scene& scene, const Mark& mark) {
                                  add_raccoon(scene, model, pest_pose(mark), {});
                              });
}

Player cast_goose(const Part& part) {
    return film::cast_jointed(part.size,
                              [model = art::make_goose()](Scene& scene, const Mark& mark) {
                                  add_goose(scene, model, pest_pose(mark), {});
                              });
}

Player cast_lorry(const Part& part) {
    return film::cast_jointed(
        part.size, [model = art::make_lorry()](Scene& scene, const Mark& mark) {
            add_lorry(scene, model, {.metres_driven = mark.metres, .seconds = mark.seconds});
        });
}

class TownStreets : public film::SetStreets {
public:
    TownStreets(const StreetMap& map, const std::string& seed)
        : town_(make_town(seed, map)), scenery_(town_, {.depot = town_.depot.value_or(Tile{})}) {}

    /// The middle of the map's first tile.
    vec2 origin() const override {
        return town_.roads.centre(Tile{outskirts});
    }

    float height_at(vec2 place) const override {
        return ground_height(town_, place);
    }

    void add_to(Scene& scene, const benday::Viewport& viewport) override {
        scenery_.add_to(scene, viewport);
    }

private:
    Town town_;
    Scenery scenery_;
};

film::MakeStreets read_streets(const std::string& rows, int style) {
    StreetMap map = parse_map(rows, "row");
    map.style = static_cast<Place>(style);
    return [map](const std::string& seed) {
        return std::make_unique<TownStreets>(map, seed);
    };
}

} // namespace

film::JobProps film_props() {
    return {.actors = {{"raccoon", cast_raccoon},
                       {"goose", cast_goose},
                       {"fire", cast_fire},
                       {"rubbish",
                        [](const Part& part) {
                            return film::cast_thing({art::make_fire_pile(false)}, part.size);
                        }},
                       {"heap",
                        [](const Part& part) {
                            return film::cast_thing(art::heap(), part.size);
                        }},
                       {"lorry", cast_lorry}},
            .read_streets = read_streets,
            .street_styles = style_names};
}

} // namespace oddjobs::bin_day
