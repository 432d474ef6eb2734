#include "oddjobs/book/ware_stands.hpp"

#include "benday/core/assert.hpp"
#include "oddjobs/career/job_career.hpp"

namespace oddjobs {

WareStands::WareStands(Context& context) : context_(context) {
    stands_[skins_rack] = [&context](const benday::Frame& frame, int skin, float seconds) {
        benday::Costumes costumes;
        costumes.front() = {skin, context.profile.save->costumes.front().colour};
        context.studio.draw_portrait(frame, costumes, 0, seconds);
    };
    for (const JobModule& job : job_modules()) {
        if (const std::optional<Rack>& rack = job.career().rack) {
            BENDAY_ASSERT(job.pages().make_ware_stand != nullptr);
            stands_[rack->name] = job.pages().make_ware_stand(context);
        }
    }
}

void WareStands::draw(const benday::Frame& frame, Ware ware, float seconds) const {
    stands_.at(ware.rack)(frame, ware.index, seconds);
}

benday::ImageRef WareStands::photograph(Ware ware, vec2 pixels) const {
    benday::Frame frame = context_.stage.begin();
    frame.scene.size = pixels;
    frame.scene.look.halftone = false;
    draw(frame, ware, 0);
    return std::make_shared<const benday::Image>(context_.stage.photograph(frame.scene));
}

std::string name_of(const benday::Locale& locale, Ware ware) {
    return locale.text(benday::key_for(rack_named(ware.rack).key_prefix, ware.name()));
}

} // namespace oddjobs
