#pragma once

#include "core/rules/rule_table.h"
#include "io/messages/rule_words.h"

#include <QObject>

class QFormLayout;
class QLabel;
class QWidget;

namespace gridwright {

/// One row of the Rules panel: a check box, a list or a number, whichever suits an option of a rule.
class RuleControl : public QObject {
    Q_OBJECT

public:
    /// Adds the row to the form. The widget is named after the option, so that "turn-cost" gives "turnCost".
    static RuleControl* addTo(QFormLayout& form, const RuleOption& option);

    const RuleOption& option() const { return m_option; }
    QWidget* widget() const { return m_widget; }

    /// `metresPerCell` is 0 unless the grid is a map with a scale. A length is then shown in metres. If the
    /// rule `lacksSquares`, it cannot be used on the grid's lattice.
    void show(const Rules& rules, double metresPerCell, bool lacksSquares);
    void retranslate();

signals:
    /// The user has chosen a value.
    void chosen(gridwright::RuleOption::Value value);

protected:
    RuleControl(const RuleOption& option, QWidget* widget);

    /// Whether the option can have no value. That choice comes first in a list, and lowest among numbers.
    bool canBeOff() const { return !m_option.usualValue(); }
    double metresPerCell() const { return m_metresPerCell; }

private:
    virtual void showValue(RuleOption::Value value) = 0;
    virtual void showWords(const OptionWords& words) = 0;
    void showToolTip();

    const RuleOption& m_option;
    QWidget* m_widget;
    QFormLayout* m_form = nullptr;
    QLabel* m_label = nullptr;
    double m_metresPerCell = 0;
    bool m_lacksSquares = false;
};

} // namespace gridwright
