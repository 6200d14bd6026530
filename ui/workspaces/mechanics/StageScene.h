#pragma once

#include "generator/mechanics/simulator/Session.h"

#include <QPointF>
#include <QString>

namespace runegrid::mechanics::inline ui {

/// The drawable state of a level at one turn.
struct StageScene {
    /// A bar for one parameter.
    struct Gauge {
        QString name;
        Range range;
        int value = 0;
        /// The value one turn earlier.
        int previousValue = 0;
    };

    /// An entity.
    struct Sprite {
        QString name;
        QString symbol;
        bool isAgent = false;
        /// True if the player loses by sharing its cell.
        bool isHazard = false;
        /// The color category, which the entities of one kind share.
        int category = 0;
        /// True if there are several agents and it is this one's turn.
        bool isActing = false;
        bool hasPendingEffects = false;
        /// A removed entity is not drawn, but its panel keeps its space.
        bool isRemoved = false;
        std::optional<QPointF> position;
        /// The direction in which automatic rules are about to move it, with components from -1 to 1.
        Position heading;
        std::vector<Gauge> gauges;
    };

    /// A move, or what gravity and automatic rules do to an agent.
    struct Arrow {
        Position from;
        Position to;
        bool fall = false;
        /// The color category of the mechanic that caused the move.
        int category = 0;
        bool latest = false;
    };

    Map map;
    std::vector<Sprite> sprites;
    std::vector<Arrow> arrows;
    bool isTopDown = false;
    /// Whose turn it is, and the pending effects.
    QString status = {};
};

/// Returns the color category of `entity`, which the entities of one kind share.
int getEntityCategory(const Domain& domain, const Entity& entity);

/// Returns the scene before the first turn. `domain` may be invalid.
StageScene makeInitialScene(const Domain& domain, int level);
StageScene makeSceneAfterTurns(const Session& session, int turnCount);

} // namespace runegrid::mechanics::inline ui
