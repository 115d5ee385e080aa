// Naming, keeping and sharing house rules.
#include "app/name_form.h"
#include "games/rami/pages/screens.h"
#include "games/rami/text/words.h"
#include "people/names.h"
#include "platform/services.h"

namespace cartes::screens::pages {
namespace {

// A set of the player's cannot take a preset's name, since the two stand side by side.
rami::RuleSets presets_as_sets() {
  rami::RuleSets sets;
  for (const std::string& name : preset_names())
    sets.push_back({name, rules_of(rami::kPresets.at(sets.size()))});
  return sets;
}

// A page, so that the phone's keyboard leaves the field in sight.
class NamingPage : public Screen {
 public:
  NamingPage(App& owner, const rami::Rules& rules) : Screen(owner, {}), set_{{}, rules} {}

  void draw() override {
    ui::List list(begin_page(app, text::keep_rules_title()), text::keep_rules_title());
    rami::RuleSets& sets = record_of(app).rule_sets;
    const bool is_too_long = is_name_too_long(set_.name);
    if (draw_field(list, text::rules_name_label(), text::rules_name_hint(), set_.name,
                   is_too_long || was_left_empty_)) {
      was_left_empty_ = false;
      ui::wake_in(0);
    }
    const rami::RuleSet* replaced = find_named(sets, set_.name);
    const bool is_full = replaced == nullptr && std::ssize(sets) == rami::kMaxRuleSets;
    if (is_too_long) draw_warning(list, text::name_over_limit(kMaxNameLength));
    if (was_left_empty_) draw_warning(list, text::rules_name_needed());
    if (is_full) draw_warning(list, text::rule_sets_full(rami::kMaxRuleSets));
    const bool is_preset = find_named(presets_as_sets(), set_.name) != nullptr;
    if (is_preset) draw_warning(list, text::rules_name_is_preset());
    const bool is_accepted = ui::button(
        list.next(kButtonHeight),
        replaced != nullptr ? text::replace_rule_set(text::isolated(replaced->name)) : text::keep_button(),
        {.look = ui::Look::Gold, .enabled = !is_too_long && !is_full && !is_preset, .key = "keep"});
    list.paragraph(text::joined(changed_rules(set_.rules), "\n"), kNote);
    if (!is_accepted) return;
    was_left_empty_ = !keep(sets, set_);
    if (was_left_empty_) return ui::announce(text::rules_name_needed());
    app.toast(text::rule_set_kept(text::isolated(sets.front().name)));
    app.close();
  }

 private:
  rami::RuleSet set_;
  bool was_left_empty_ = false;
};

class LinkedRulesSheet : public Screen {
 public:
  LinkedRulesSheet(App& owner, const rami::RuleSet& set)
      : Screen(owner, {.is_sheet = true}),
        set_(with_free_name(record_of(owner).rule_sets, with_free_name(presets_as_sets(), set))),
        lines_(changed_rules(set.rules)) {}

  void draw() override {
    constexpr ui::TextStyle kLine{.size = 16, .align = ui::Align::Left};
    rami::RuleSets& sets = record_of(app).rule_sets;
    const bool is_full = find_named(sets, set_.name) == nullptr && std::ssize(sets) == rami::kMaxRuleSets;
    const std::string title = text::isolated(set_.name);
    const std::string intro = lines_.empty() ? text::linked_rules_classic() : text::linked_rules_intro();
    const std::string body = text::joined(lines_, "\n");
    Sheet sheet(app, title, ui::text_height(body, kLine, Sheet::content_width()) + (is_full ? 200 : 130));
    const Rect action = sheet.body.cut_bottom(kButtonHeight, kGap);
    {
      ui::List list(sheet.body, title);
      list.paragraph(intro, kNote);
      if (!body.empty()) list.paragraph(body, kLine);
      if (is_full) draw_warning(list, text::rule_sets_full(rami::kMaxRuleSets));
    }
    if (!ui::main_button(action, is_full ? text::linked_rules_use() : text::linked_rules_accept())) return;
    if (find_named(presets_as_sets(), set_.name) == nullptr && keep(sets, set_))
      app.toast(text::rule_set_kept(title));
    choose_rule_set(*app.session(rami::kId), set_);
    app.close();
  }

 private:
  rami::RuleSet set_;
  std::vector<std::string> lines_;
};

void report_sharing(App& app) {
  const platform::ShareState state =
      ui::is_covered() ? platform::ShareState::Idle : platform::share::take_state();
  if (state == platform::ShareState::Copied) app.toast(text::rules_link_copied());
  if (state == platform::ShareState::NotCopied)
    app.open(dialog(app, {.title = text::rules_link_title(), .body = platform::share::last_link()}));
}

}  // namespace

void draw_rule_set_actions(App& app, ui::List& list, const SessionPtr& session) {
  const rami::Rules& rules = rami::stored_rules(session->table().rules);
  const rami::RuleSet* set = find_rules(record_of(app).rule_sets, rules);
  Rect row = list.next(48);
  report_sharing(app);
  if (set == nullptr) {
    if (ui::button(row, text::keep_rules(), {.size = 16})) app.open(std::make_unique<NamingPage>(app, rules));
    return;
  }
  const Rect erase = row.cut_right(row.w / 3, 6);
  if (ui::button(row, text::share_rules(), {.size = 16}))
    platform::share::send_link(text::share_rules_words(set->name),
                               "jeu=rami&regles=" + to_link_text(set->rules) + "&nom=", set->name);
  if (!ui::button(erase, text::forget_rules(), {.size = 16})) return;
  app.open(dialog(app, {.title = text::forget_rules_title(text::isolated(set->name)),
                        .body = text::forget_rules_body(),
                        .accept = text::forget_rules(),
                        .on_accept = [&app, gone = *set] { std::erase(record_of(app).rule_sets, gone); },
                        .decline = text::cancel(),
                        .destroys = true}));
}

ScreenPtr linked_rules(App& app, std::string_view rules, std::string_view name) {
  const rami::ReadLink link = rami::read_link(rules, name);
  if (link.fault == rami::LinkFault::None) return std::make_unique<LinkedRulesSheet>(app, link.set);
  return dialog(app, {.title = text::bad_link_title(),
                      .body = text::bad_link(static_cast<int>(link.fault), kMaxNameLength)});
}

}  // namespace cartes::screens::pages
