#pragma once

#include "generator/campaign/Regenerate.h"

#include <QListView>

#include <functional>

namespace runegrid::inline ui {

/// Shows each visible change as a card with the old and new boards. A click or Space toggles its check state.
class ImpactView : public QListView {
    Q_OBJECT

public:
    using ChangePredicate = std::function<bool(const LevelChange&)>;

    explicit ImpactView(QWidget* parent = nullptr);

    /// All changes are initially checked.
    void setChanges(std::vector<LevelChange> changes);
    /// Checks the changes that satisfy `predicate`, and unchecks the others.
    void checkChanges(const ChangePredicate& predicate);
    int count() const;
    int checkedCount() const;
    /// Returns the checked changes and the changes that are invisible to players.
    std::vector<LevelChange> acceptedChanges() const;

    int computeWidth(int columnCount) const;

signals:
    void checkStatesChanged();

protected:
    void dataChanged(const QModelIndex& topLeft, const QModelIndex& bottomRight,
                     const QList<int>& roles) override;

private:
    class Model;
    class Delegate;

    Model* m_model;
};

} // namespace runegrid::inline ui
