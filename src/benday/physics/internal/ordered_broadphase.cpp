#include "benday/physics/internal/ordered_broadphase.hpp"

#include <BulletCollision/CollisionDispatch/btCollisionObject.h>
#include <LinearMath/btAabbUtil2.h>

#include <algorithm>
#include <utility>

namespace benday {
namespace {

const btCollisionObject& object_of(const btBroadphaseProxy* proxy) {
    return *static_cast<const btCollisionObject*>(proxy->m_clientObject);
}

struct ProxyCollector : btBroadphaseAabbCallback {
    bool process(const btBroadphaseProxy* proxy) override {
        found.push_back(const_cast<btBroadphaseProxy*>(proxy));
        return true;
    }

    std::vector<btBroadphaseProxy*> found;
};

using ProxyPair = std::pair<btBroadphaseProxy*, btBroadphaseProxy*>;

} // namespace

int body_number(const btBroadphaseProxy* proxy) {
    return object_of(proxy).getUserIndex();
}

OrderedBroadphase::OrderedBroadphase() {
    m_deferedcollide = true;
}

std::vector<btBroadphaseProxy*> OrderedBroadphase::overlapping(const btVector3& low,
                                                               const btVector3& high) {
    ProxyCollector collector;
    aabbTest(low, high, collector);
    // The tree's own boxes are padded by how each body has moved.
    std::erase_if(collector.found, [&](const btBroadphaseProxy* proxy) {
        return !TestAabbAgainstAabb2(low, high, proxy->m_aabbMin, proxy->m_aabbMax);
    });
    std::ranges::sort(collector.found, {}, body_number);
    return std::move(collector.found);
}

void OrderedBroadphase::calculateOverlappingPairs(btDispatcher* dispatcher) {
    for (int left = m_paircache->getNumOverlappingPairs(); left > 0; --left) {
        const btBroadphasePair& last = m_paircache->getOverlappingPairArray()[left - 1];
        m_paircache->removeOverlappingPair(last.m_pProxy0, last.m_pProxy1, dispatcher);
    }
    m_sets[DYNAMIC_SET].optimizeIncremental(1);

    // Only the base class's version of this function moves a proxy out of the current stage.
    std::vector<ProxyPair> pairs;
    for (btDbvtProxy* own = m_stageRoots[m_stageCurrent]; own != nullptr; own = own->links[1]) {
        if (object_of(own).isStaticObject() || own->m_collisionFilterMask == 0) {
            continue;
        }
        for (btBroadphaseProxy* other : overlapping(own->m_aabbMin, own->m_aabbMax)) {
            if (body_number(own) < body_number(other)) {
                pairs.emplace_back(own, other);
            } else if (object_of(other).isStaticObject()) {
                pairs.emplace_back(other, own);
            }
        }
    }
    std::ranges::sort(pairs, {}, [](const ProxyPair& pair) {
        return std::pair(body_number(pair.first), body_number(pair.second));
    });
    // The cache leaves out the pairs whose kinds do not meet.
    for (const auto& [first, second] : pairs) {
        m_paircache->addOverlappingPair(first, second);
    }
}

} // namespace benday
