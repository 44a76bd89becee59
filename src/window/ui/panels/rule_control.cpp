#include "window/ui/panels/rule_control.h"

#include "core/grid/grid_limits.h"
#include "io/formats/picture/picture.h"
#include "window/ui/panels/amount_box.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>

#include <cmath>

namespace gridwright {

namespace {

/// For a switch, and for a choice between one thing and nothing.
class CheckControl : public RuleControl {
public:
    explicit CheckControl(const RuleOption& option) : RuleControl(option, new QCheckBox)
    {
        const double valueWhenOn = option.kind == RuleOption::Kind::Switch ? 1 : 0;
        connect(box(), &QCheckBox::clicked, this,
                [this, valueWhenOn](bool isOn) { emit chosen(isOn ? RuleOption::Value(valueWhenOn) : std::nullopt); });
    }

private:
    QCheckBox* box() const { return static_cast<QCheckBox*>(widget()); }
    void showValue(RuleOption::Value value) override { box()->setChecked(value.has_value()); }
    void showWords(const OptionWords& words) override { box()->setText(words.label); }
};

class ListControl : public RuleControl {
public:
    explicit ListControl(const RuleOption& option) : RuleControl(option, new QComboBox)
    {
        list()->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        list()->setMinimumContentsLength(6);
        list()->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        list()->addItems(QStringList(firstChoice() + std::ssize(option.choices), QString()));
        connect(list(), &QComboBox::activated, this, [this](int index) {
            emit chosen(index < firstChoice() ? std::nullopt : RuleOption::Value(index - firstChoice()));
        });
    }

private:
    QComboBox* list() const { return static_cast<QComboBox*>(widget()); }
    int firstChoice() const { return canBeOff() ? 1 : 0; }

    void showValue(RuleOption::Value value) override
    {
        list()->setCurrentIndex(value ? firstChoice() + static_cast<int>(*value) : 0);
    }
    void showWords(const OptionWords& words) override
    {
        for (int index = 0; index < list()->count(); ++index)
            list()->setItemText(index,
                                index < firstChoice() ? words.whenOff : words.choices.value(index - firstChoice()));
    }
};

class WholeNumberControl : public RuleControl {
public:
    explicit WholeNumberControl(const RuleOption& option) : RuleControl(option, new QSpinBox)
    {
        box()->setKeyboardTracking(false);
        box()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box()->setRange(canBeOff() ? option.least - 1 : option.least, option.most);
        connect(box(), &QSpinBox::valueChanged, this, [this, least = option.least](int number) {
            emit chosen(number < least ? std::nullopt : RuleOption::Value(number));
        });
    }

private:
    QSpinBox* box() const { return static_cast<QSpinBox*>(widget()); }
    void showValue(RuleOption::Value value) override
    {
        box()->setValue(value ? static_cast<int>(*value) : box()->minimum());
    }
    void showWords(const OptionWords& words) override { box()->setSpecialValueText(words.whenOff); }
};

class AmountControl : public RuleControl {
public:
    explicit AmountControl(const RuleOption& option) : RuleControl(option, new AmountBox)
    {
        constexpr double greatestAmount = 1e9;
        box()->setKeyboardTracking(false);
        box()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        box()->setDecimals(isLength() ? 2 : 3);
        box()->setMaximum(isLength() ? limits::gridSide : greatestAmount);
        connect(box(), &QDoubleSpinBox::valueChanged, this, [this](double amount) { emit chosen(valueOf(amount)); });
    }

private:
    QDoubleSpinBox* box() const { return static_cast<QDoubleSpinBox*>(widget()); }
    bool isLength() const { return option().kind == RuleOption::Kind::Length; }
    bool isInMetres() const { return isLength() && metresPerCell() > 0; }

    RuleOption::Value valueOf(double shown) const
    {
        if (isInMetres())
            return MapScale{metresPerCell()}.cellsIn(shown);
        // The box shows the square root of 2 as 1.414, and that must give all of it back.
        constexpr double shownPrecision = 0.0005;
        const RuleOption::Value usual = option().usualValue();
        return std::abs(shown - usual.value_or(0)) < shownPrecision ? usual : shown;
    }

    void showValue(RuleOption::Value value) override
    {
        const double usual = option().usualValue().value_or(0);
        const double step = isLength() || usual != std::floor(usual) ? 0.5 : 1;
        box()->setSuffix(isInMetres() ? RuleControl::tr(" m") : QString());
        box()->setSingleStep(isInMetres() ? metresPerCell() : step);
        box()->setValue(value.value_or(0) * (isInMetres() ? metresPerCell() : 1));
    }
    void showWords(const OptionWords& /*words*/) override {}
};

RuleControl* controlFor(const RuleOption& option)
{
    using enum RuleOption::Kind;
    if (option.kind == Switch || option.choices.size() == 1)
        return new CheckControl(option);
    if (option.kind == Choice || option.kind == Switches)
        return new ListControl(option);
    if (option.kind == WholeNumber)
        return new WholeNumberControl(option);
    return new AmountControl(option);
}

} // namespace

RuleControl::RuleControl(const RuleOption& option, QWidget* widget)
    : QObject(widget), m_option(option), m_widget(widget)
{
    QStringList words = QString::fromUtf8(option.name).split(u'-');
    for (qsizetype index = 1; index < words.size(); ++index)
        words[index][0] = words[index][0].toUpper();
    widget->setObjectName(words.join(QString()));
}

RuleControl* RuleControl::addTo(QFormLayout& form, const RuleOption& option)
{
    RuleControl* const control = controlFor(option);
    control->m_form = &form;
    if (qobject_cast<QCheckBox*>(control->widget())) {
        form.addRow(control->widget());
    } else {
        control->m_label = new QLabel;
        form.addRow(control->m_label, control->widget());
        control->m_label->setBuddy(control->widget());
    }
    control->retranslate();
    return control;
}

void RuleControl::show(const Rules& rules, double metresPerCell, bool lacksSquares)
{
    const QSignalBlocker quiet(this);
    m_metresPerCell = metresPerCell;
    showValue(m_option.get(rules));
    // An option without effect is hidden among the common ones, and greyed among the others. One that is set stays
    // within reach, so that it can be turned off.
    const bool isOfUse = !m_option.hasEffect || m_option.hasEffect(rules);
    if (m_option.isCommon)
        m_form->setRowVisible(m_widget, isOfUse);
    m_widget->setEnabled((isOfUse && !lacksSquares) || m_option.get(rules) != m_option.usualValue());
    m_lacksSquares = lacksSquares;
    showToolTip();
}

void RuleControl::showToolTip()
{
    m_widget->setToolTip(m_lacksSquares ? tr("This rule needs one floor of square cells.")
                                        : wordsOfOption(m_option.name).toolTip);
}

void RuleControl::retranslate()
{
    const OptionWords words = wordsOfOption(m_option.name);
    if (m_label)
        m_label->setText(words.label);
    showToolTip();
    showWords(words);
}

} // namespace gridwright
