#pragma once

#include <cstdlib>
#include <memory>
#include <utility>

namespace cartes {

namespace json {
class Input;
class Output;
}  // namespace json

// A value of one game's own type, such as its options or a view. Shared code can copy, compare, read and
// write it without knowing that type. json::data_of makes one.
class Data {
 public:
  struct Holder {
    explicit Holder(const void* tag) : type(tag) {}
    virtual ~Holder() = default;
    virtual std::unique_ptr<Holder> clone() const = 0;
    virtual bool equals(const Holder& of_same_type) const = 0;
    virtual void read(json::Input& archive) = 0;
    virtual void write(json::Output& archive) const = 0;

    const void* type;
  };

  template <class Value>
  struct Typed : Holder {
    explicit Typed(Value held) : Holder(&tag), value(std::move(held)) {}

    // Its address identifies the type. It is not const, so that the linker cannot merge two of them.
    static inline char tag = 0;
    Value value;
  };

  Data() = default;
  explicit Data(std::unique_ptr<Holder> holder) : holder_(std::move(holder)) {}
  Data(const Data& other) : holder_(other.empty() ? nullptr : other.holder_->clone()) {}
  Data(Data&&) = default;
  Data& operator=(Data other) {
    holder_ = std::move(other.holder_);
    return *this;
  }
  ~Data() = default;

  bool empty() const { return holder_ == nullptr; }
  Holder& holder() const { return *holder_; }

  // Aborts unless it holds that type.
  template <class Value>
  const Value& as() const {
    if (empty() || holder_->type != &Typed<Value>::tag) std::abort();
    return static_cast<const Typed<Value>&>(*holder_).value;
  }
  template <class Value>
  Value& as() {
    return const_cast<Value&>(std::as_const(*this).as<Value>());
  }

  bool operator==(const Data& other) const {
    if (empty() || other.empty()) return empty() == other.empty();
    return holder_->type == other.holder_->type && holder_->equals(*other.holder_);
  }

 private:
  std::unique_ptr<Holder> holder_;
};

}  // namespace cartes
