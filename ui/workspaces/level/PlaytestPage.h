#pragma once

#include "model/project/PlayerProfile.h"
#include "model/puzzle/Level.h"

#include <QWidget>

namespace runegrid::inline ui {

class AttemptLogger;
class PageHeading;
class PlaytestStore;
class PlaytestView;

/// A playtest view with the level's title and a button that returns to the design page.
class PlaytestPage : public QWidget {
    Q_OBJECT

public:
    explicit PlaytestPage(PlaytestStore& store, QWidget* parent = nullptr);

    PageHeading& heading() const { return *m_heading; }
    /// `levelId` is empty if the level is not in the project.
    void setLevel(int number, const Level& level, const std::string& levelId, const PlayerProfile& profile);

signals:
    void leaveRequested();
    void browserRequested();

private:
    PageHeading* m_heading;
    PlaytestView* m_view;
    AttemptLogger* m_logger;
};

} // namespace runegrid::inline ui
